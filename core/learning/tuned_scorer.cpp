#include "core/learning/tuned_scorer.h"

#include "core/encoders/workers.h"
#include "core/learning/fit_context.h"
#include "core/learning/tuned_layers.h"
#include "core/model/text.h"
#include "core/tensors/adam.h"
#include "core/tensors/shared_products.h"

#include <QThread>

#include <random>

namespace droll {
namespace {

class TunedScorer {
public:
    TunedScorer(const TunedInputs& inputs, at::Device device)
        : parameters(device), layers_(parameters, inputs),
          // From zeros, the pretrained layers get no gradient until there is a direction worth following.
          weight_(parameters.add("weight", at::zeros({2, static_cast<std::int64_t>(inputs.model.width)}))),
          bias_(parameters.add("bias", at::zeros({2}))) {}

    /// [texts, 2]: the log-odds of humor, and the rating in standard deviations from the mean.
    [[nodiscard]] Tensor operator()(std::span<const std::size_t> texts, bool training) const {
        return at::linear(layers_.meansOf(texts, training).front(), weight_, bias_);
    }

    Parameters parameters;

private:
    TunedLayers layers_;
    Tensor weight_;
    Tensor bias_;
};

Indices visitingOrder(const TuningPlan& plan) {
    std::mt19937_64 random(plan.seed);
    Indices epoch = plan.texts;
    Indices order;
    while (order.size() < plan.visits) {
        std::shuffle(epoch.begin(), epoch.end(), random);
        order.insert(order.end(), epoch.begin(), epoch.end());
    }
    order.resize(plan.visits);
    return order;
}

/// Up in a straight line and then down, as Devlin et al. (2019) tune BERT.
double learningRateAt(double done) {
    constexpr double peak = 6e-4;
    constexpr double warmUp = 0.08;
    return peak * std::min(done / warmUp, (1 - done) / (1 - warmUp));
}

Tensor tensorAt(const Series& values, std::span<const std::size_t> texts) {
    std::vector<float> picked(texts.size());
    std::ranges::transform(texts, picked.begin(), [&](std::size_t text) { return static_cast<float>(values[text]); });
    return at::tensor(picked);
}

/// `ratings` are standardised, and NaN where missing.
Tensor tuningLoss(const Tensor& scores, const Tensor& humor, const Tensor& ratings) {
    // Ratings are mostly noise, which at full weight would drown the gradient of humor.
    constexpr double ratingWeight = 0.15;
    const Tensor errors = (scores.select(1, 1) - ratings.nan_to_num()).masked_fill(ratings.isnan(), 0);
    return at::binary_cross_entropy_with_logits(scores.select(1, 0), humor) + ratingWeight * errors.square().mean();
}

} // namespace

FittedMember tuneScorer(const TunedInputs& inputs, const TuningPlan& plan, const EncoderOptions& options,
                        const Job& job) {
    constexpr std::size_t batchTexts = 32;
    const at::Device device = torchDevice(options.device);
    const SharedProducts shared(options.threads > 0 ? options.threads : QThread::idealThreadCount());
    seedThread(plan.seed);

    FittedMember member{"tuned", "tuned", {}};
    const Tensor ratings = tensorAt(plan.ratings, plan.texts);
    const Tensor known = ratings.masked_select(~ratings.isnan());
    const auto mean = known.mean().item<float>();
    const auto deviation = known.numel() > 1 ? known.std().item<float>() : 0;
    if (deviation > 0) {
        member.arrays["rating_scale"] = {mean, deviation};
    }

    const TunedScorer scorer(inputs, device);
    Adam adam(scorer.parameters.learned(), 0, 0.1);
    const Indices order = visitingOrder(plan);
    for (std::size_t first = 0; first < order.size(); first += batchTexts) {
        job.checkCancelled();
        const auto batch = std::span(order).subspan(first, std::min(batchTexts, order.size() - first));
        const Tensor standardised = (tensorAt(plan.ratings, batch) - mean) / (deviation > 0 ? deviation : NAN);
        const Tensor loss =
            tuningLoss(scorer(batch, true), tensorAt(plan.humor, batch).to(device), standardised.to(device));
        if (!std::isfinite(loss.item<float>())) {
            throw Error(Tr::tr("The network's numbers are no longer finite."),
                        Tr::tr("Try another seed, or leave the encoder frozen with --tune 0."));
        }
        loss.backward();
        const double done = (static_cast<double>(first) + 0.5 * batch.size()) / static_cast<double>(order.size());
        adam.setLearningRate(learningRateAt(done));
        adam.step();
        job.progress(Tr::tr("Tuning the encoder"), done);
    }
    member.parameters = scorer.parameters.count();
    storeParameters(scorer.parameters, member);
    return member;
}

NetworkScores applyScorer(const TunedInputs& inputs, const FittedMember& scorer, const Indices& texts,
                          const EncoderOptions& options, const Job& job) {
    // Enough to outweigh the rounding of the weights, which each batch repeats.
    constexpr std::size_t batchTexts = 100;
    const Workers workers(options);
    const TunedScorer network(inputs, workers.device());
    loadParameters(scorer, network.parameters);
    const bool rates = scorer.arrays.contains("rating_scale");
    const std::vector<float> scale = rates ? scorer.array("rating_scale", 2) : std::vector<float>();
    NetworkScores scores{Series(texts.size()), Series(rates ? texts.size() : 0)};
    workers.run((texts.size() + batchTexts - 1) / batchTexts, job, Tr::tr("Encoding the texts"), [&](std::size_t part) {
        const std::size_t first = part * batchTexts;
        const auto batch = std::span(texts).subspan(first, std::min(batchTexts, texts.size() - first));
        const std::vector<float> values = floatsOf(network(batch, false));
        for (std::size_t index = 0; index < batch.size(); ++index) {
            scores.logits[first + index] = values[2 * index];
            if (rates) {
                scores.ratings[first + index] = scale[0] + scale[1] * values[2 * index + 1];
            }
        }
    });
    return scores;
}

} // namespace droll
