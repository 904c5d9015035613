#include "core/features/predict_videos.h"

#include "core/datasets/load_dataset.h"
#include "core/features/extract_features.h"
#include "core/formats/clips.h"
#include "core/formats/video_names.h"
#include "core/learning/apply.h"
#include "core/media/media_file.h"
#include "core/model/work_meter.h"
#include "core/speech/transcribe_study.h"
#include "core/storage/edits.h"
#include "core/storage/stored_transcripts.h"
#include "core/tasks/add_media.h"
#include "core/transcripts/speech_models.h"
#include "core/transcripts/transcript_file.h"

#include <QTemporaryDir>

#include <algorithm>

namespace droll {
namespace {

QString scratchStudyIn(const QTemporaryDir& folder) {
    if (!folder.isValid()) {
        throw Error(Tr::tr("No temporary folder can be made."), Tr::tr("Check that the disk has room."),
                    QDir::tempPath());
    }
    return folder.filePath("scratch.droll");
}

/// Of those of the model's sets that Droll extracts. Throws Error for any other that the study lacks.
std::vector<FeatureRecipe> recipesOfModel(const SavedModel& model, const FeatureStore& store,
                                          const PredictOptions& options) {
    std::vector<FeatureRecipe> recipes;
    std::map<QString, QString> encoders = options.encoders;
    for (const FeatureKind& kind : model.modalities) {
        if (std::optional<FeatureRecipe> recipe = FeatureRecipe::of(kind)) {
            if (const auto given = recipe->needsModel() ? encoders.find(kind.name) : encoders.end();
                given != encoders.end()) {
                recipe->model = encoders.extract(given).mapped();
            }
            recipes.push_back(*recipe);
        } else if (!kind.extraction.isEmpty()) {
            throw Error(
                Tr::tr("The model's feature set “%1” was extracted by another version of Droll.").arg(kind.name),
                Tr::tr("Use that version, or extract the features again and train a new model."));
        } else if (!store.kind(kind.name)) {
            throw Error(Tr::tr("The model was trained on the feature set “%1”, which was made elsewhere and cannot be "
                               "extracted.")
                            .arg(kind.name),
                        Tr::tr("Add the video to a study, import these features there, and predict for that study."));
        }
    }
    if (!encoders.empty()) {
        throw Error(
            Tr::tr("The model has no feature set “%1” that needs a pretrained model.").arg(encoders.begin()->first),
            Tr::tr("Leave it out."));
    }
    return recipes;
}

/// The one that transcribed the study's other videos, else the one for the language in the text model's name.
QString likelySpeechModel(const StudyFile& file, const QString& textModel) {
    if (const std::optional<QString> used = speechModelUsedIn(file)) {
        return *used;
    }
    for (const QString& model : speechModels()) {
        if (textModel.section('/', -1).contains(model.section('-', -1), Qt::CaseInsensitive)) {
            return model;
        }
    }
    return speechModels().first();
}

bool hasAnyValue(const FeatureMatrix& matrix) {
    return !std::ranges::all_of(matrix.values(), [](float value) { return isMissing(value); });
}

class VideoPrediction {
public:
    VideoPrediction(const SavedModel& model, const QString& studyPath, const PredictOptions& options)
        : model_(model), options_(options), study_(studyPath), ownStore_(study_.store),
          recipes_(recipesOfModel(model, ownStore_, options)) {
        const bool replacesSomething = std::ranges::any_of(recipes_, [&](const FeatureRecipe& recipe) {
            const std::optional<FeatureKind> stored = ownStore_.kind(recipe.name);
            return stored && stored->extraction != recipe.extraction();
        });
        if (replacesSomething || study_.study.scheme.rate != model.rate) {
            study_.store = FeatureStore(scratchStudyIn(scratch_.emplace()));
            study_.study.scheme.rate = model.rate;
        }
    }

    Warnings run(const QStringList& names, const OnPredictedVideo& onVideo, const Job& job) {
        constexpr double extracting = 0.95;
        const std::vector<const Video*> videos = study_.videos(names);
        const double transcribing = transcribe(videos, partOfJob(job, 0, extracting / 2)) ? extracting / 2 : 0;
        const ExtractedFeatures extracted =
            extractFeatures(study_, recipes_, videos, partOfJob(job, transcribing, extracting), options_.device);
        for (const ExtractedSet& set : extracted.sets) {
            // Without a whole set, it would be another model than the one that was asked for.
            if (set.modelFailed) {
                throw Error(*set.problem);
            }
        }
        warnings_.insert(warnings_.end(), extracted.warnings.begin(), extracted.warnings.end());
        bool any = false;
        for (std::size_t index = 0; index < videos.size(); ++index) {
            partOfJob(job, extracting, 1)
                .progress(Tr::tr("Applying the model"),
                          static_cast<double>(index) / static_cast<double>(videos.size()));
            any = predict(*videos[index], extracted, onVideo, {job.stop}) || any;
        }
        if (!any) {
            throw Error(warnings_.front());
        }
        return warnings_;
    }

private:
    /// Returns whether the model needs text that some video lacked.
    bool transcribe(const std::vector<const Video*>& videos, const Job& job) {
        const auto text = std::ranges::find(recipes_, FeatureModality::Text, &FeatureRecipe::modality);
        const auto known = transcriptRevisions(study_.file);
        TranscribeRequest request{options_.speechModel, {}};
        for (const Video* video : videos) {
            if (text != recipes_.end() && !known.contains(video->name)) {
                request.videos.append(video->name);
            }
        }
        if (request.videos.isEmpty()) {
            return false;
        }
        if (request.model.isEmpty()) {
            request.model = likelySpeechModel(study_.file, text->model);
        }
        request.openModel = [&] { return openSpeechModel(request.model, {.device = options_.device}, job); };
        StudyFile file = StudyFile::open(study_.file.path(), Access::Write);
        const TranscribeReport report = transcribeStudy(file, request, job);
        warnings_ = report.warnings;
        if (options_.speechModel.isEmpty() &&
            std::ranges::count(report.videos, TranscribedVideo::Outcome::Transcribed, &TranscribedVideo::outcome) > 0) {
            warnings_.push_back({Tr::tr("The speech was transcribed with %1.").arg(request.model),
                                 Tr::tr("If it is in another language, give --language.")});
        }
        return true;
    }

    bool predict(const Video& video, const ExtractedFeatures& extracted, const OnPredictedVideo& onVideo,
                 const Job& job) {
        std::vector<FeatureKind> kinds;
        std::vector<FeatureMatrix> matrices;
        QStringList lacking;
        for (const FeatureKind& kind : model_.modalities) {
            const auto set =
                std::ranges::find(extracted.sets, kind.name, [](const auto& one) { return one.kind.name; });
            const FeatureSource source = featureSourceOf(study_.study, video);
            std::optional<FeatureStore::Rows> rows;
            if (set == extracted.sets.end()) {
                kinds.push_back(ownStore_.requireKind(kind.name));
                rows = ownStore_.read(kinds.back(), source);
            } else {
                // The pretrained model may lie elsewhere than in training; its revision has been checked.
                kinds.push_back({kind.name, set->kind.width, set->kind.columns, kind.extraction});
                rows = set->failed.contains(video.name) ? std::nullopt : study_.store.read(set->kind, source);
            }
            matrices.push_back(rows ? rows->matrix : FeatureMatrix(std::vector<float>(), kinds.back().width));
            if (!hasAnyValue(matrices.back())) {
                lacking.append(kind.name);
            }
        }
        if (lacking.size() == std::ssize(kinds)) {
            warnings_.push_back(
                {Tr::tr("The video has none of the model's features, so it gets no predictions."), {}, video.name});
            return false;
        }
        if (!lacking.isEmpty()) {
            warnings_.push_back(
                {Tr::tr("The predictions were made without these features: %1.").arg(lacking.join(", ")),
                 Tr::tr("Trust them less than the others."), video.name});
        }
        const Dataset dataset =
            datasetOfVideo(video, model_.rate, kinds, matrices, model_.settings.task, model_.windows());
        onVideo(dataset, applyModel(model_, dataset, job, options_.device));
        return true;
    }

    const SavedModel& model_;
    const PredictOptions& options_;
    std::optional<QTemporaryDir> scratch_;
    FeatureStudy study_;
    FeatureStore ownStore_;
    std::vector<FeatureRecipe> recipes_;
    Warnings warnings_;
};

std::vector<TimeRange> clipsInFile(const QString& path, const Video& video) {
    std::vector<TimeRange> clips;
    for (const ClipRow& row : readClips(path)) {
        if (matchVideo(row.video, {video.name}) && row.range.start < video.duration) {
            clips.push_back({row.range.start, std::min(row.range.end, *video.duration)});
        }
    }
    if (clips.empty()) {
        throw Error(Tr::tr("The file has no clip within the video “%1”.").arg(video.name),
                    Tr::tr("Name the video in it as its media file is named."), path);
    }
    return mergeOverlapping(clips);
}

} // namespace

Warnings predictVideos(const SavedModel& model, const QString& studyPath, const QStringList& videos,
                       const PredictOptions& options, const OnPredictedVideo& onVideo, const Job& job) {
    return VideoPrediction(model, studyPath, options).run(videos, onVideo, job);
}

Warnings predictMedia(const SavedModel& model, const MediaToPredict& media, const PredictOptions& options,
                      const OnPredictedVideo& onVideo, const Job& job) {
    checkMediaFile(media.path);
    const QTemporaryDir folder;
    Scheme scheme = Scheme::humor();
    scheme.rate = model.rate;
    StudyFile file = StudyFile::create(scratchStudyIn(folder), scheme);
    Video video = addMedia(file, {media.path}, {job.stop}).videos.at(0);
    if (!media.clips.isEmpty()) {
        video.clips = clipsInFile(media.clips, video);
        putVideo(file, video);
    }
    if (!media.transcript.isEmpty()) {
        putTranscript(file, video.name, TranscriptFile(media.transcript).transcript());
    }
    return predictVideos(model, file.path(), {}, options, onVideo, job);
}

} // namespace droll
