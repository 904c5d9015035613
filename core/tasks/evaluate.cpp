#include "core/tasks/evaluate.h"

#include "core/formats/prediction_table.h"
#include "core/storage/stored_models.h"

namespace droll {
namespace {

/// Of the videos that would be scored otherwise.
std::optional<Problem> leakOf(const Predictions& predictions, const Matching& matching) {
    QStringList videos = predictions.leakedVideos;
    videos.removeIf([&](const QString& video) { return matching.targets->windowsOf(video).count == 0; });
    if (videos.isEmpty()) {
        return std::nullopt;
    }
    return Problem{Tr::tr("As the subjects are grouped now, the model has learned from the subjects of these videos, "
                          "so they are not scored: %1.")
                       .arg(listSome(videos)),
                   Tr::tr("Train or fuse the model again to hold them out."), predictions.model};
}

} // namespace

Predictions readPredictionFile(const PredictionFile& file, const Study& study, const Job& job) {
    Predictions predictions = readPredictions(file.path, study.videoNames(), job);
    predictions.task = file.task;
    if (const QString name = canonicalName(file.model); !name.isEmpty()) {
        predictions.model = name;
    }
    return predictions;
}

QString storePredictions(StudyFile& file, const Predictions& predictions) {
    const bool replaces = storedModel(file, predictions.model, predictions.task).has_value();
    putPredictions(file, predictions);
    return (replaces ? Tr::tr("Replaced what “%1” predicts of %2.") : Tr::tr("Stored what “%1” predicts of %2."))
        .arg(predictions.model, predictions.task);
}

std::vector<Predictions> loadAllPredictions(const StudyFile& file) {
    const Transaction oneState(file, Access::Read);
    std::vector<Predictions> all;
    for (const StoredModel& stored : storedModels(file)) {
        all.push_back(loadPredictions(file, stored.name, stored.task));
    }
    return all;
}

Warnings predictionWarnings(const Predictions& predictions, const Matching& matching) {
    Warnings warnings;
    if (const std::optional<Problem> leak = leakOf(predictions, matching)) {
        warnings.push_back(*leak);
    }
    if (!predictions.unknownVideos.isEmpty()) {
        warnings.push_back({Tr::tr("Predictions for videos that the study did not have were left out: %1.")
                                .arg(listSome(predictions.unknownVideos)),
                            Tr::tr("If a name is misspelt, correct it and read the file again."), predictions.model});
    }
    const auto overlapEachOther = [](const auto& video) {
        return std::ranges::adjacent_find(video.second, [](const Prediction& row, const Prediction& next) {
                   return next.time.start < row.time.end;
               }) != video.second.end();
    };
    if (matching.rule == Matching::Rule::Overlap && std::ranges::any_of(predictions.videos, overlapEachOther)) {
        warnings.push_back(
            {Tr::tr("The rows overlap each other, but most are not windows of the gold standard, so they "
                    "were averaged. That smooths them, and can raise the score."),
             Tr::tr("To compare with window predictions, predict for the start and end of each row of "
                    "the exported gold standard."),
             predictions.model});
    }
    if (matching.scored < matching.scorable) {
        QStringList without;
        for (const Targets::Group& video : matching.targets->videos) {
            if (!predictions.videos.contains(video.name)) {
                without.append(video.name);
            }
        }
        const QString share = percentText(matching.share());
        warnings.push_back({without.isEmpty()
                                ? Tr::tr("The predictions cover %1 of the gold standard.").arg(share)
                                : Tr::tr("The predictions cover %1 of the gold standard, and none is for %2.")
                                      .arg(share, listSome(without)),
                            Tr::tr("The scores hold for that part alone."), predictions.model});
    }
    return warnings;
}

Problem nothingScored(const Predictions& predictions, const Matching& matching) {
    if (const std::optional<Problem> leak = leakOf(predictions, matching)) {
        return *leak;
    }
    if (matching.scorable == 0) {
        return {Tr::tr("The gold standard has no window with a known %1.").arg(matching.targets->task),
                Tr::tr("Check the ratings and the recipe."), predictions.model};
    }
    return {Tr::tr("No prediction falls on a part of a video that has a gold standard."),
            Tr::tr("Check that the videos are rated, that times are seconds from the video's start, and that the rows "
                   "cover at least half of a window."),
            predictions.model};
}

Evaluation evaluate(const Study& study, const GoldStandard& gold, std::span<const Predictions> models, Rulings rulings,
                    const Job& job) {
    struct Task {
        std::shared_ptr<const Targets> targets;
        std::vector<RaterAsModel> raters;
        std::optional<std::size_t> firstModel;
    };
    std::map<QString, Task> tasks;
    Evaluation evaluation;
    for (const Predictions& predictions : models) {
        Task& task = tasks[predictions.task];
        try {
            if (!task.targets) {
                task.targets = std::make_shared<Targets>(targetsOf(gold, predictions.task, rulings));
            }
        } catch (const Error& error) {
            evaluation.unscored.push_back({error.problem().cause, error.problem().remedy, predictions.model});
            continue;
        }
        const Matching matching = matchPredictions(predictions, task.targets, job);
        if (matching.scored == 0) {
            evaluation.unscored.push_back(nothingScored(predictions, matching));
            continue;
        }
        std::ranges::copy(predictionWarnings(predictions, matching), std::back_inserter(evaluation.warnings));
        const std::size_t index = evaluation.models.size();
        if (task.firstModel) {
            const Matching& first = evaluation.models[*task.firstModel].matching;
            evaluation.pairs.push_back(
                {*task.firstModel, index, compareModels(gold, first, matching, Bootstrap::usualDraws, job)});
        } else {
            task.firstModel = index;
            task.raters = ratersAsModels(study, gold, *task.targets, job);
        }
        const ThresholdCurve curve = thresholdCurve(matching);
        evaluation.models.push_back({predictions.model, matching, predictions.unknownVideos,
                                     scoreModel(gold, matching, Bootstrap::usualDraws, job),
                                     humanMark(gold, task.raters, matching, job), curve,
                                     standardThreshold(matching, curve)});
    }
    return evaluation;
}

} // namespace droll
