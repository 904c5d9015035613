#include "core/learning/network_member.h"

#include "core/learning/batches.h"
#include "core/model/logistic.h"
#include "core/tensors/adam.h"

#include <mutex>
#include <random>

namespace droll {
namespace {

double settingOrZero(const FittedMember& member, const QString& key) {
    const auto found = member.settings.find(key);
    return found == member.settings.end() ? 0 : found->second;
}

std::unique_ptr<Network> networkOf(const ModelContext& context, const FittedMember& member) {
    if (context.ownNetwork) {
        return context.ownNetwork(context.device);
    }
    NetworkShape shape{.name = member.design,
                       .widths = {},
                       .hidden = static_cast<std::int64_t>(settingOrZero(member, "hidden")),
                       .layers = static_cast<int>(settingOrZero(member, "layers")),
                       .heads = static_cast<int>(settingOrZero(member, "heads")),
                       .rank = static_cast<int>(settingOrZero(member, "rank")),
                       .bidirectional = settingOrZero(member, "bidirectional") != 0,
                       .dropout = settingOrZero(member, "dropout")};
    for (const std::size_t modality : member.modalities) {
        shape.widths.push_back(static_cast<std::int64_t>(context.dataset.modalities[modality].width));
    }
    return makeNetwork(shape, context.device);
}

Series networkScores(Network& network, const BatchMaker& maker, const Indices& windows, const Job& job) {
    const at::NoGradGuard noGradients;
    Series scores;
    for (const Indices& batch : maker.batchesOf(windows)) {
        job.checkCancelled();
        std::ranges::copy(floatsOf(network.forward(maker.gather(batch), false).scores), std::back_inserter(scores));
    }
    return scores;
}

/// Cross-entropy of a logit with weighted positives, or the squared error of a trait. Its slope is worked out here,
/// because LibTorch would spend a dozen calls a step on a few dozen numbers.
struct WindowLoss {
    bool classes = true;
    double positiveWeight = 1;

    [[nodiscard]] double value(double score, double label) const {
        if (!classes) {
            return (score - label) * (score - label);
        }
        const double against = label == 1 ? -score : score;
        return (label == 1 ? positiveWeight : 1) * (std::max(against, 0.0) + std::log1p(std::exp(-std::abs(against))));
    }
    [[nodiscard]] double slope(double score, double label) const {
        return classes ? (label == 1 ? positiveWeight : 1) * (probabilityOfLogit(score) - label) : 2 * (score - label);
    }
};

/// The training of one candidate.
class NetworkFit {
public:
    /// `member` has its settings and its scalers.
    NetworkFit(const FitContext& context, FittedMember member, const Indices& clips, const ModelOutputs& stageScores)
        : context_(context), member_(std::move(member)), maker_(context, member_, stageScores),
          windows_(labelledWindows(context.dataset, clips, context.target)), units_(maker_.unitsOf(windows_)),
          random_(context.seedOf(member_)), network_(seededNetwork()),
          adam_(network_->parameters.learned(), member_.settings.at("learning-rate"),
                member_.settings.at("weight-decay")),
          loss_{context.dataset.hasClasses()} {
        member_.parameters = network_->parameters.count();
        const auto positives = std::ranges::count(windows_, 1.0F, [&](std::size_t window) { return label(window); });
        if (settingOrZero(member_, "weighted") != 0 && positives > 0 && positives < std::ssize(windows_)) {
            loss_.positiveWeight = static_cast<double>(std::ssize(windows_) - positives) / positives;
        }
    }

    /// How well the kept epoch did, to compare candidates. −∞ if the training diverged before there was one.
    double merit = -HUGE_VAL;

    /// With patience it keeps the epoch that validates best, else the last.
    [[nodiscard]] FittedMember run(const Indices& validationClips, int candidate) {
        const Indices validation = labelledWindows(context_.dataset, validationClips, context_.target);
        const auto epochs = static_cast<int>(member_.settings.at("epochs"));
        const auto patience = validation.empty() ? 0 : static_cast<int>(member_.settings.at("patience"));
        for (int epoch = 1; epoch <= epochs && (patience == 0 || epoch <= member_.epoch + patience); ++epoch) {
            EpochReport report{.member = member_.name, .candidate = candidate, .epoch = epoch, .loss = trainEpoch()};
            if (!std::isfinite(report.loss)) {
                break;
            }
            if (patience > 0 || epoch == epochs) {
                const double reached = validation.empty() ? 0 : validate(validation, report);
                if (reached > merit) {
                    merit = reached;
                    keep(report);
                }
            }
            context_.onEpoch(report);
        }
        return std::move(member_);
    }

private:
    [[nodiscard]] std::unique_ptr<Network> seededNetwork() {
        seedThread(random_());
        return networkOf(context_, member_);
    }

    [[nodiscard]] float label(std::size_t window) const { return context_.dataset.label(window, context_.target); }

    /// Returns the mean loss.
    double trainEpoch() {
        std::shuffle(units_.begin(), units_.end(), random_);
        std::vector<Indices> batches =
            maker_.trainingBatches(windows_, units_, static_cast<std::size_t>(member_.settings.at("batch")));
        // A step on one window left over would be all noise, and batch normalisation cannot take it.
        if (batches.size() > 1 && batches.back().size() == 1 && batches.front().size() > 1) {
            const std::size_t last = batches.back().front();
            batches.pop_back();
            batches.back().push_back(last);
        }
        double total = 0;
        for (const Indices& batch : batches) {
            context_.job.checkCancelled();
            total += step(batch);
        }
        return total / static_cast<double>(windows_.size());
    }

    /// Returns the sum of the windows' losses.
    double step(const Indices& batch) {
        const Network::Output output = network_->forward(maker_.gather(batch), true);
        const bool penalised = output.penalty.defined();
        const Tensor root = penalised ? at::cat({output.scores, output.penalty.reshape({1})}) : output.scores;
        const std::vector<float> values = floatsOf(root);
        const auto count = static_cast<double>(batch.size());
        // The penalty's slope stays 1.
        const Tensor slopes = at::ones(root.sizes());
        auto* slope = slopes.data_ptr<float>();
        double total = penalised ? values.back() * count : 0;
        for (std::size_t index = 0; index < batch.size(); ++index) {
            total += loss_.value(values[index], label(batch[index]));
            slope[index] = static_cast<float>(loss_.slope(values[index], label(batch[index])) / count);
        }
        root.backward(slopes.to(context_.device));
        adam_.step();
        return total;
    }

    /// Returns the score, or where it is undefined the loss, made to rank below every score.
    double validate(const Indices& windows, EpochReport& report) {
        const Series scores = networkScores(*network_, maker_, windows, context_.job);
        double loss = 0;
        for (std::size_t index = 0; index < windows.size(); ++index) {
            loss += loss_.value(scores[index], label(windows[index])) / static_cast<double>(windows.size());
        }
        if (!std::isfinite(loss)) {
            return -HUGE_VAL;
        }
        report.validation = scoreWindows(context_.dataset, windows, context_.target, scores);
        return isMissing(report.validation) ? -1 - loss : report.validation;
    }

    void keep(const EpochReport& report) {
        member_.epoch = report.epoch;
        member_.validation = report.validation;
        storeParameters(network_->parameters, member_);
    }

    const FitContext& context_;
    FittedMember member_;
    BatchMaker maker_;
    Indices windows_;
    std::vector<Stretch> units_;
    std::mt19937_64 random_;
    std::unique_ptr<Network> network_;
    Adam adam_;
    WindowLoss loss_;
};

Error divergedNetwork(const FittedMember& member) {
    return {Tr::tr("The network's numbers are no longer finite."), Tr::tr("Train it with a lower learning rate."),
            member.name};
}

/// `tried` are indices of the grid's candidates. Of equally good ones the first wins.
FittedMember bestCandidate(const FitContext& context, FittedMember member, const Indices& tried,
                           const Indices& training, const Indices& validation, const ModelOutputs& stageScores) {
    fitScalers(member, context.dataset, training);
    const std::vector<SettingValues> candidates = context.settings.candidates();
    std::mutex mutex;
    std::pair<double, int> bestRank{-HUGE_VAL, 0};
    std::optional<FittedMember> best;
    context.pool.each(tried.size(), [&](std::size_t index) {
        FittedMember start = member;
        start.settings = candidates[tried[index]];
        NetworkFit fit(context, std::move(start), training, stageScores);
        FittedMember fitted = fit.run(validation, static_cast<int>(tried[index]));
        const std::scoped_lock lock(mutex);
        if (const std::pair rank(fit.merit, -static_cast<int>(index)); rank > bestRank) {
            bestRank = rank;
            best = std::move(fitted);
        }
    });
    if (!best) {
        throw divergedNetwork(member);
    }
    return std::move(*best);
}

} // namespace

FittedMember fitNetwork(const FitContext& context, const FittedMember& member, const ClipSplit& split,
                        const ModelOutputs& stageScores) {
    const std::vector<SettingValues> candidates = context.settings.candidates();
    const bool stopsEarly = context.settings.value("patience") > 0;
    if (split.training.empty() || split.validation.empty() || (!stopsEarly && candidates.size() == 1)) {
        return bestCandidate(context, member, {0}, split.whole, {}, stageScores);
    }
    Indices all(candidates.size());
    std::iota(all.begin(), all.end(), 0);
    FittedMember chosen = bestCandidate(context, member, all, split.training, split.validation, stageScores);
    if (stopsEarly || split.whole == split.training) {
        return chosen;
    }
    const auto index = static_cast<std::size_t>(std::ranges::find(candidates, chosen.settings) - candidates.begin());
    FittedMember refitted = bestCandidate(context, member, {index}, split.whole, {}, stageScores);
    refitted.validation = chosen.validation;
    return refitted;
}

std::vector<float> applyNetwork(const ModelContext& context, const FittedMember& member, const Indices& windows,
                                const ModelOutputs& stageScores) {
    const BatchMaker maker(context, member, stageScores);
    const std::unique_ptr<Network> network = networkOf(context, member);
    loadParameters(member, network->parameters);
    std::vector<float> values;
    values.reserve(windows.size());
    for (const double score : networkScores(*network, maker, windows, context.job)) {
        if (!std::isfinite(score)) {
            throw divergedNetwork(member);
        }
        values.push_back(static_cast<float>(context.dataset.hasClasses() ? probabilityOfLogit(score) : score));
    }
    return values;
}

} // namespace droll
