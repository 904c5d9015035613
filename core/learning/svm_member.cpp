#include "core/learning/svm_member.h"

#include "core/analysis/statistic.h"
#include "core/learning/batches.h"
#include "core/learning/svm_solver.h"

#include <random>

namespace droll {
namespace {

/// The kernel matrix takes 24 bytes for each pair of examples. Passau-SFCH has 2,387 humorous windows in all.
constexpr std::size_t mostSvmExamples = 3000;
constexpr std::size_t svmInnerFolds = 3;
/// Effort grows about as the cost does. Past this, a fraction of a second, a kernel's higher costs are not tried.
constexpr double mostSvmEffort = 5e7;

/// [windows, width], in double precision like all that follows.
Tensor meanFrames(const ModelContext& context, const FittedMember& member, const Indices& windows) {
    const ModelOutputs noScores;
    const BatchMaker maker({context.dataset, context.settings, at::kCPU, context.job}, member, noScores);
    std::vector<Tensor> means;
    for (const Indices& part : maker.batchesOf(windows)) {
        const Batch batch = maker.gather(part);
        const Tensor sums = at::constant_pad_nd(batch.frames[0].to(at::kDouble).cumsum(0), {0, 0, 1, 0});
        std::vector<std::int64_t> firsts;
        std::vector<std::int64_t> ends;
        for (const Stretch& window : batch.windows) {
            firsts.push_back(static_cast<std::int64_t>(window.first));
            ends.push_back(static_cast<std::int64_t>(window.end()));
        }
        const Tensor first = at::tensor(firsts, at::kLong);
        const Tensor end = at::tensor(ends, at::kLong);
        means.push_back((sums.index_select(0, end) - sums.index_select(0, first)) / (end - first).unsqueeze(1));
    }
    return at::cat(means);
}

Tensor minMaxScaled(const FittedMember& member, const Tensor& means) {
    return (means - arrayTensor(member, "lowest", {means.size(1)})) * arrayTensor(member, "factors", {means.size(1)});
}

/// Gamma and the degree are scikit-learn's, which the paper used.
Tensor kernelMatrix(const FittedMember& member, double kernel, const Tensor& rows, const Tensor& columns) {
    const QString name = settingInfo("kernel").text(kernel);
    const double gamma = member.array("gamma", 1)[0];
    Tensor products = at::mm(rows, columns.t());
    if (name == "rbf") {
        products.mul_(2).sub_(rows.square().sum(1, true)).sub_(columns.square().sum(1)).mul_(gamma).exp_();
    } else if (name == "polynomial") {
        products.mul_(gamma).pow_(3);
    }
    return products;
}

/// Every window of the smaller class that fits into half the limit, and a random draw of the rest.
Indices svmExamples(const FitContext& context, const Indices& clips, std::uint64_t seed) {
    Indices windows = labelledWindows(context.dataset, clips, context.target);
    if (windows.size() > mostSvmExamples) {
        std::shuffle(windows.begin(), windows.end(), std::mt19937_64(seed));
        std::array<std::size_t, 2> seen{};
        const auto rest = std::stable_partition(windows.begin(), windows.end(), [&](std::size_t window) {
            return ++seen[context.dataset.label(window, context.target) == 1 ? 1 : 0] <= mostSvmExamples / 2;
        });
        windows.erase(std::max(rest, windows.begin() + mostSvmExamples), windows.end());
        std::ranges::sort(windows);
    }
    return windows;
}

/// Weights and an offset that give the training examples decision values of mean 0 and deviation 1. Those of different
/// folds can then share one Platt scaling, which they could not as they are: at a low cost they hardly vary.
struct SvmDecision {
    Tensor weights;
    double offset = 0;
    Series values; ///< Of all rows.

    SvmDecision(const Tensor& kernel, const Series& solved, const Indices& examples)
        : weights(at::tensor(solved, at::kDouble)) {
        const Tensor raw = at::mv(kernel, weights);
        const Tensor own =
            raw.index_select(0, at::tensor(std::vector<std::int64_t>(examples.begin(), examples.end()), at::kLong));
        const auto deviation = own.std().item<double>();
        const double factor = deviation > 1e-12 ? 1 / deviation : 0;
        weights *= factor;
        offset = -own.mean().item<double>() * factor;
        const Tensor scaled = raw * factor + offset;
        values.assign(scaled.data_ptr<double>(), scaled.data_ptr<double>() + scaled.numel());
    }
};

class SvmFit {
public:
    SvmFit(const FitContext& context, FittedMember member, const Indices& clips)
        : context_(context), member_(std::move(member)),
          windows_(svmExamples(context, clips, context.seedOf(member_))) {
        for (const std::size_t window : windows_) {
            positive_.push_back(context.dataset.label(window, context.target) == 1);
        }
        fitScalers(member_, context.dataset, clips);
        const Tensor means = meanFrames(context, member_, windows_);
        const Tensor range = means.amax(0) - means.amin(0);
        member_.arrays["lowest"] = floatsOf(means.amin(0));
        member_.arrays["factors"] = floatsOf(range.reciprocal().masked_fill(range < 1e-6, 0));
        examples_ = minMaxScaled(member_, means);
        const auto variance = examples_.var(false).item<double>();
        member_.arrays["gamma"] = {variance > 0 ? static_cast<float>(1 / (variance * means.size(1))) : 1};
        for (const Indices& held : innerFolds(context.dataset, clips, svmInnerFolds, context.seedOf(member_))) {
            addFold(held);
        }
    }

    [[nodiscard]] FittedMember run() {
        member_.settings = context_.settings.candidates().front();
        for (const double kernel : context_.settings.values.at("kernel")) {
            search(kernel);
        }
        const Tensor kernel = kernelMatrix(member_, member_.settings["kernel"], examples_, examples_);
        Indices all(windows_.size());
        std::iota(all.begin(), all.end(), 0);
        const SvmDecision decision(kernel, solverOf(kernel).solve(all, member_.settings["cost"]).weights, all);
        const Tensor support = decision.weights.nonzero().flatten();
        member_.parameters = support.numel() + 1;
        member_.arrays["vectors"] = floatsOf(examples_.index_select(0, support));
        member_.arrays["weights"] = floatsOf(decision.weights.index_select(0, support) * platt_.slope);
        member_.arrays["offset"] = {static_cast<float>(decision.offset * platt_.slope + platt_.offset)};
        return std::move(member_);
    }

private:
    /// Of the rows of `examples_`.
    struct InnerFold {
        Indices training;
        Indices held;
    };

    void addFold(const Indices& heldClips) {
        InnerFold fold;
        for (std::size_t row = 0; row < windows_.size(); ++row) {
            const bool held = std::ranges::binary_search(heldClips, context_.dataset.windows[windows_[row]].clip);
            (held ? fold.held : fold.training).push_back(row);
        }
        const auto positives = std::ranges::count_if(fold.training, [&](std::size_t row) { return positive_[row]; });
        if (positives > 0 && positives < std::ssize(fold.training)) {
            folds_.push_back(std::move(fold));
        }
    }

    [[nodiscard]] SvmSolver solverOf(const Tensor& kernel) const {
        return {std::span<const double>(kernel.data_ptr<double>(), kernel.numel()), positive_};
    }

    void search(double kernelChoice) {
        const Tensor kernel = kernelMatrix(member_, kernelChoice, examples_, examples_);
        const SvmSolver solver = solverOf(kernel);
        Series costs = context_.settings.values.at("cost");
        std::ranges::sort(costs);
        double effort = 0;
        for (auto cost = costs.begin(); cost != costs.end() && effort <= mostSvmEffort; ++cost) {
            Series scores;
            Series heldValues;
            std::vector<bool> heldPositive;
            for (const InnerFold& fold : folds_) {
                context_.job.checkCancelled();
                const SvmSolver::Solution solution = solver.solve(fold.training, *cost);
                effort = std::max(effort, solution.effort);
                const SvmDecision decision(kernel, solution.weights, fold.training);
                Indices windows;
                for (const std::size_t row : fold.held) {
                    windows.push_back(windows_[row]);
                    heldValues.push_back(decision.values[row]);
                    heldPositive.push_back(positive_[row]);
                }
                scores.push_back(scoreWindows(context_.dataset, windows, context_.target,
                                              Series(heldValues.end() - std::ssize(windows), heldValues.end())));
            }
            const double score = meanOfRated(scores);
            if (!isMissing(score) && !(score <= member_.validation)) {
                member_.validation = score;
                member_.settings["kernel"] = kernelChoice;
                member_.settings["cost"] = *cost;
                platt_ = PlattScaling::fit(heldValues, heldPositive);
            }
        }
    }

    const FitContext& context_;
    FittedMember member_;
    Indices windows_;
    std::vector<bool> positive_;
    Tensor examples_;
    std::vector<InnerFold> folds_;
    PlattScaling platt_;
};

} // namespace

FittedMember fitSvm(const FitContext& context, FittedMember member, const Indices& clips) {
    return SvmFit(context, std::move(member), clips).run();
}

std::vector<float> applySvm(const ModelContext& context, const FittedMember& member, const Indices& windows) {
    constexpr std::size_t windowsAtOnce = 1024;
    if (member.parameters < 1 || !member.settings.contains("kernel")) {
        throw damagedModel();
    }
    const std::int64_t count = member.parameters - 1;
    const auto width = static_cast<std::int64_t>(context.dataset.modalities[member.modalities[0]].width);
    const Tensor weights = arrayTensor(member, "weights", {count}).to(at::kDouble);
    const Tensor vectors = arrayTensor(member, "vectors", {count, width}).to(at::kDouble);
    std::vector<float> values;
    for (std::size_t first = 0; first < windows.size(); first += windowsAtOnce) {
        context.job.checkCancelled();
        const auto part = std::span(windows).subspan(first, std::min(windowsAtOnce, windows.size() - first));
        const Tensor rows = minMaxScaled(member, meanFrames(context, member, {part.begin(), part.end()}));
        const Tensor logits = at::mv(kernelMatrix(member, member.settings.at("kernel"), rows, vectors), weights);
        std::ranges::copy(floatsOf(at::sigmoid(logits + member.array("offset", 1)[0])), std::back_inserter(values));
    }
    return values;
}

} // namespace droll
