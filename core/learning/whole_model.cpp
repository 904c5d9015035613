#include "core/learning/whole_model.h"

#include "core/learning/network_member.h"
#include "core/learning/svm_member.h"
#include "core/runs/variants.h"

namespace droll {
namespace {

constexpr std::size_t hmfInnerFolds = 3;

Indices allModalities(const RunSettings& settings) {
    Indices all(settings.features.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

/// The members of a model of one stage, not yet fitted.
FittedModel plainMembers(const RunSettings& settings) {
    if (settings.model == "late-fusion") {
        FittedModel members;
        for (const QString& feature : settings.features) {
            members.push_back({feature, settings.base, {members.size()}});
        }
        return members;
    }
    QString design = settings.model;
    if (design == "hmf-md") {
        design = settingInfo("stages").text(settings.value("stages")) == "first-plain" ? "hmf-md-lstm" : "hmf-md-1";
    }
    return {{settings.features.join('+'), design, allModalities(settings)}};
}

/// One kind of first stage of HMF-MD. It is fitted once for each inner fold.
struct FirstStage {
    QString design;
    std::size_t modality = 0;

    bool operator==(const FirstStage&) const = default;
};

FirstStage firstStageOf(const HmfVoter& voter, std::size_t modality) {
    return {std::ranges::count(voter.plain, modality) > 0 ? "hmf-md-lstm" : "hmf-md-1", modality};
}

std::vector<FirstStage> firstStages(const RunSettings& settings) {
    std::vector<FirstStage> stages;
    for (const HmfVoter& voter : hmfVoters(settings)) {
        for (const std::size_t modality : allModalities(settings)) {
            if (std::ranges::count(stages, firstStageOf(voter, modality)) == 0) {
                stages.push_back(firstStageOf(voter, modality));
            }
        }
    }
    return stages;
}

/// `byStage` follows firstStages; the result is by modality.
ModelOutputs voterScores(const RunSettings& settings, const HmfVoter& voter, const ModelOutputs& byStage) {
    const std::vector<FirstStage> stages = firstStages(settings);
    ModelOutputs scores;
    for (const std::size_t modality : allModalities(settings)) {
        scores.push_back(byStage[std::ranges::find(stages, firstStageOf(voter, modality)) - stages.begin()]);
    }
    return scores;
}

/// Adds the mean of the members' scores for these windows to `scores`, which is by window of the dataset.
void addMeanScores(std::vector<float>& scores, const ModelContext& context, std::span<const FittedMember> members,
                   const Indices& windows) {
    for (const FittedMember& member : members) {
        const std::vector<float> values = applyNetwork(context, member, windows);
        for (std::size_t index = 0; index < windows.size(); ++index) {
            scores[windows[index]] += values[index] / static_cast<float>(members.size());
        }
    }
}

/// The members are the first stages, each with its inner folds, and then the voters. A voter learns from scores of
/// first stages that have not seen the window's subject, as it will get them for a new one.
FittedModel fitHmf(const FitContext& context, const ClipSplit& split) {
    const Dataset& dataset = context.dataset;
    const std::vector<Indices> folds = innerFolds(dataset, split.whole, hmfInnerFolds, context.seed);
    if (folds.size() < 2) {
        throw Error(Tr::tr("HMF-MD needs two clips or more to train on."),
                    Tr::tr("Add clips or videos, or choose another model."));
    }
    const std::vector<FirstStage> stages = firstStages(context.settings);
    const std::vector<HmfVoter> voters = hmfVoters(context.settings);
    const std::size_t firstVoter = stages.size() * folds.size();
    FittedModel model(firstVoter + voters.size());
    context.pool.each(firstVoter, [&](std::size_t index) {
        const FirstStage& stage = stages[index / folds.size()];
        const std::size_t fold = index % folds.size();
        const QString name =
            QString("%1 %2 %3").arg(dataset.modalities[stage.modality].name, stage.design, QString::number(fold + 1));
        model[index] = fitNetwork(context, {name, stage.design, {stage.modality}}, split.without(folds[fold]));
    });
    ModelOutputs byStage(stages.size(), std::vector<float>(dataset.windows.size()));
    const Indices devel = split.without(split.whole).validation;
    context.pool.each(stages.size(), [&](std::size_t stage) {
        const auto members = std::span(model).subspan(stage * folds.size(), folds.size());
        for (std::size_t fold = 0; fold < folds.size(); ++fold) {
            addMeanScores(byStage[stage], context, members.subspan(fold, 1),
                          labelledWindows(dataset, folds[fold], context.target));
        }
        addMeanScores(byStage[stage], context, members, labelledWindows(dataset, devel, context.target));
    });
    context.pool.each(voters.size(), [&](std::size_t voter) {
        model[firstVoter + voter] =
            fitNetwork(context, {voters[voter].name, "hmf-md-2", allModalities(context.settings)}, split,
                       voterScores(context.settings, voters[voter], byStage));
    });
    return model;
}

ModelOutputs hmfOutputs(const ModelContext& context, const FittedModel& model, const Indices& windows) {
    const std::size_t stages = firstStages(context.settings).size();
    const std::vector<HmfVoter> voters = hmfVoters(context.settings);
    if (model.size() <= voters.size() || (model.size() - voters.size()) % stages != 0) {
        throw damagedModel();
    }
    const std::size_t folds = (model.size() - voters.size()) / stages;
    ModelOutputs byStage(stages, std::vector<float>(context.dataset.windows.size()));
    for (std::size_t stage = 0; stage < stages; ++stage) {
        addMeanScores(byStage[stage], context, std::span(model).subspan(stage * folds, folds), windows);
    }
    ModelOutputs outputs;
    outputs.reserve(voters.size());
    for (const HmfVoter& voter : voters) {
        outputs.push_back(applyNetwork(context, model[stages * folds + outputs.size()], windows,
                                       voterScores(context.settings, voter, byStage)));
    }
    return outputs;
}

} // namespace

FittedModel fitModel(const FitContext& context, const ClipSplit& split) {
    if (!hmfVoters(context.settings).empty()) {
        return fitHmf(context, split);
    }
    FittedModel model = plainMembers(context.settings);
    context.pool.each(model.size(), [&](std::size_t index) {
        FittedMember& member = model[index];
        member = member.design == "svm" ? fitSvm(context, member, split.whole) : fitNetwork(context, member, split);
    });
    return model;
}

ModelOutputs modelOutputs(const ModelContext& context, const FittedModel& model, const Indices& windows) {
    if (!hmfVoters(context.settings).empty()) {
        return hmfOutputs(context, model, windows);
    }
    if (model.size() != plainMembers(context.settings).size()) {
        throw damagedModel();
    }
    ModelOutputs outputs;
    for (const FittedMember& member : model) {
        outputs.push_back(member.design == "svm" ? applySvm(context, member, windows)
                                                 : applyNetwork(context, member, windows));
    }
    return outputs;
}

std::size_t memberCount(const RunSettings& settings) {
    const std::size_t voters = hmfVoters(settings).size();
    return voters == 0 ? plainMembers(settings).size() : firstStages(settings).size() * hmfInnerFolds + voters;
}

} // namespace droll
