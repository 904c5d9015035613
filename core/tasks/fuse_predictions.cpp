#include "core/tasks/fuse_predictions.h"

#include "core/analysis/late_fusion.h"
#include "core/analysis/spread.h"
#include "core/model/size_limits.h"
#include "core/storage/stored_models.h"
#include "core/tasks/evaluate.h"

#include <algorithm>

namespace droll {
namespace {

std::vector<Predictions> loadModelsToFuse(const StudyFile& file, QStringList names, const QString& task) {
    std::ranges::transform(names, names.begin(), canonicalName);
    names.removeDuplicates();
    QStringList stored;
    for (const StoredModel& model : storedModels(file)) {
        stored += model.task == task ? QStringList{model.name} : QStringList();
    }
    const QString remedy = stored.size() < 2 ? Tr::tr("Train or import another model first.")
                                             : Tr::tr("Choose from: %1.").arg(listSome(stored, 20));
    if (names.size() < 2) {
        throw Error(Tr::tr("A fusion takes two models or more."), remedy, file.path());
    }
    std::vector<Predictions> models;
    for (const QString& name : names) {
        if (!stored.contains(name)) {
            throw Error(Tr::tr("The study has no predictions of %1 by “%2”.").arg(task, name), remedy, file.path());
        }
        models.push_back(loadPredictions(file, name, task));
    }
    return models;
}

/// The frames of the videos that have predictions and no gold standard, with no truth.
std::shared_ptr<const Targets> unratedFramesOf(const Study& study, const Targets& rated,
                                               const std::vector<Predictions>& models) {
    std::map<QString, std::map<QString, Time, Bytewise>, Bytewise> endsBySubject;
    for (const Predictions& model : models) {
        for (const auto& [name, rows] : model.videos) {
            if (const Video* video = study.video(name); video != nullptr && rated.windowsOf(name).count == 0) {
                Time& end = endsBySubject[video->subject][name];
                for (const Prediction& row : rows) {
                    end = std::max(end, std::min(row.time.end, video->duration.value_or(longestVideo)));
                }
            }
        }
    }
    const auto frames = std::make_shared<Targets>();
    frames->kind = rated.kind;
    const FrameRate rate = study.scheme.rate;
    FrameBudget budget(rate);
    for (const auto& [subject, ends] : endsBySubject) {
        const std::size_t firstOfSubject = frames->times.size();
        for (const auto& [video, end] : ends) {
            budget.addGap(end - study.lengthOf(study.requireVideo(video)), video);
            const std::size_t count = rate.firstFrameCentredFrom(end);
            frames->videos.push_back({video, {frames->times.size(), count}});
            for (std::size_t frame = 0; frame < count; ++frame) {
                frames->times.push_back({rate.startOf(frame), rate.startOf(frame + 1)});
            }
        }
        frames->subjects.push_back({subject, {firstOfSubject, frames->times.size() - firstOfSubject}});
    }
    frames->truth.assign(frames->times.size(), missing);
    return frames;
}

Series weightsWithout(const QString& subject, const Targets& targets, const std::vector<Scores>& models) {
    Series weights;
    weights.reserve(models.size());
    for (const Scores& scores : models) {
        double sum = 0;
        double count = 0;
        for (std::size_t other = 0; other < targets.subjects.size(); ++other) {
            if (targets.subjects[other].name != subject && !isMissing(scores.subjects[other].value)) {
                sum += scores.subjects[other].value;
                ++count;
            }
        }
        weights.push_back(lateFusionWeight(count > 0 ? sum / count : missing, targets.hasClasses()));
    }
    return weights;
}

/// Adds the rows for the windows that the models were matched to, and returns each subject's weights.
std::vector<Series> addFusedRows(FusedPredictions& fusion, const std::vector<Matching>& models) {
    const Targets& windows = *models.front().targets;
    std::vector<Series> weights;
    weights.reserve(windows.subjects.size());
    Series fused(windows.times.size(), missing);
    for (const Targets::Group& subject : windows.subjects) {
        std::vector<Series> own;
        for (const Matching& model : models) {
            const auto values = std::span(model.values).subspan(subject.windows.first, subject.windows.count);
            own.emplace_back(values.begin(), values.end());
            // CCC minds the scale, so dense values keep theirs.
            if (windows.hasClasses()) {
                standardise(own.back());
            }
        }
        weights.push_back(weightsWithout(subject.name, *fusion.targets, fusion.scores));
        std::ranges::copy(fuseLate(own, weights.back()), fused.data() + subject.windows.first);
    }
    for (const Targets::Group& video : windows.videos) {
        for (std::size_t window = video.windows.first; window < video.windows.end(); ++window) {
            if (!isMissing(fused[window])) {
                fusion.predictions.videos[video.name].push_back({windows.times[window], fused[window]});
            }
        }
    }
    return weights;
}

} // namespace

FusedPredictions fusePredictions(const StudyFile& file, const Study& study, const GoldStandard& gold,
                                 const FusionRequest& request, const Job& job) {
    const auto targets = std::make_shared<const Targets>(targetsOf(gold, request.task));
    std::vector<Predictions> models = loadModelsToFuse(file, request.models, targets->task);
    QStringList names;
    std::ranges::transform(models, std::back_inserter(names), &Predictions::model);
    const QString name = canonicalName(request.name);
    if (names.contains(name)) {
        throw Error(Tr::tr("The fusion would replace “%1”, which is one of its parts.").arg(name),
                    Tr::tr("Give it another name."));
    }
    const QString parts = names.join(" + ");
    FusedPredictions fusion{{name.isEmpty() ? parts : name, targets->task, parts}, targets};
    const std::shared_ptr<const Targets> frames = unratedFramesOf(study, *targets, models);
    std::vector<Matching> rated;
    std::vector<Matching> unrated;
    for (Predictions& model : models) {
        rated.push_back(matchPredictions(model, targets, job));
        if (rated.back().scored == 0) {
            throw Error(nothingScored(model, rated.back()));
        }
        if (rated.back().scored < rated.back().scorable) {
            fusion.warnings.push_back(
                {Tr::tr("The predictions cover %1 of the gold standard.").arg(percentText(rated.back().share())),
                 Tr::tr("The other windows are fused without them."), model.model});
        }
        // Unrated videos are not scored, so what a model has seen of their subjects does no harm.
        model.leakedVideos.clear();
        unrated.push_back(matchPredictions(model, frames, job));
        fusion.scores.push_back(scoreModel(gold, rated.back(), 0, job));
    }
    for (const Targets::Group& group : targets->videos) {
        if (const Video* video = study.video(group.name)) {
            fusion.predictions.folds[video->name] = video->subject;
        }
    }
    fusion.weights = addFusedRows(fusion, rated);
    addFusedRows(fusion, unrated);
    fusion.scores.push_back(scoreModel(gold, matchPredictions(fusion.predictions, targets, job), 0, job));
    return fusion;
}

} // namespace droll
