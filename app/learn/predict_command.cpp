#include "app/commands/console.h"
#include "app/commands/invocation.h"
#include "app/learn/apply_command.h"
#include "app/learn/batch.h"
#include "app/learn/commands.h"
#include "core/features/predict_videos.h"
#include "core/features/study_media.h"
#include "core/runs/window_values.h"
#include "core/storage/stored_models.h"
#include "core/tasks/evaluate.h"
#include "core/tasks/output_file.h"
#include "core/transcripts/speech_models.h"

#include <QFileInfo>
#include <QJsonArray>

namespace droll {
namespace {

class PredictInvocation {
public:
    explicit PredictInvocation(Flags& flags) {
        flags.text("MODEL", modelPath_, "A file that `droll train --save` wrote");
        flags.text("MEDIA", media_.path, "A video or sound file; or a study, which then stores the predictions");
        flags.text("-o,--output FILE", output_, "For a media file, where to write video,start,end,prediction");
        flags.text("--transcript FILE", media_.transcript,
                   "What is said in the media file (default: it is transcribed)");
        flags.text("--clips FILE", media_.clips, "Predict only within these clips of the media file");
        flags.texts("--video NAME", videos_, "Only this video of the study; may be repeated");
        flags.text("--name NAME", name_, "Store them in the study under this name (default: the model file's)");
        flags.flag("--unrated", unrated_,
                   "Only the videos that have no predictions of that name, such as held-out ones");
        flags.choice("--language", speechLanguages(), "The spoken language, which chooses what transcribes",
                     [this](int index) { options_.speechModel = speechModels().at(index); });
        flags.text("--speech-model ID|DIR", options_.speechModel, "Another Wav2Vec2 model to transcribe with");
        flags.texts("--encoder SET=MODEL", encoders_, "Where a feature set's pretrained model is, if it has moved");
        flags.text("--device cpu|cuda", options_.device, "Where models run (default: cpu)");
        flags.flag("--json", json_, "Print JSON");
    }

    void run(const Job& job) {
        for (const QString& encoder : encoders_) {
            if (encoder.section('=', 1).isEmpty()) {
                throw UsageError("--encoder: give SET=MODEL, such as farl=models/farl.");
            }
            options_.encoders[canonicalName(encoder.section('=', 0, 0))] = encoder.section('=', 1);
        }
        if (StudyFile::looksLikeOne(media_.path)) {
            if (!output_.isEmpty() || !media_.transcript.isEmpty() || !media_.clips.isEmpty()) {
                throw UsageError("-o, --transcript and --clips go with a media file. `droll apply` writes a study's "
                                 "predictions to a file.");
            }
            predictStudy(readSavedModel(modelPath_), job);
            return;
        }
        if (output_.isEmpty() || (json_ && output_ == "-")) {
            throw UsageError("Give a file for the predictions with -o.");
        }
        if (!videos_.isEmpty() || !name_.isEmpty() || unrated_) {
            throw UsageError("--video, --name and --unrated go with a study.");
        }
        predictFile(readSavedModel(modelPath_), job);
    }

private:
    void predictFile(const SavedModel& model, const Job& job) const {
        if (output_ != "-") {
            const OutputFile writable(output_, {modelPath_, media_.path, media_.transcript, media_.clips});
        }
        QJsonObject result;
        const auto write = [&](const Dataset& dataset, const Series& values) {
            writeWindowValues(output_, dataset, values);
            printWarnings(caveatsOf(model, dataset, modelPath_));
            result = {{"task", dataset.task}, {"windows", static_cast<qint64>(dataset.windows.size())}};
        };
        printWarnings(predictMedia(model, media_, options_, write, job));
        if (json_) {
            printJson(result);
        }
    }

    void predictStudy(const SavedModel& model, const Job& job) const {
        if (model.targets.size() != 1) {
            throw Error(Tr::tr("A study stores no predictions of traits."), Tr::tr("Predict for each media file."),
                        modelPath_);
        }
        StudyFile file = StudyFile::open(media_.path, Access::Write);
        const QString fileName = QFileInfo(modelPath_).fileName();
        Predictions predictions{canonicalName(name_.isEmpty() ? fileName : name_), model.settings.task, fileName};
        const bool adds = (unrated_ || !videos_.isEmpty()) && storedModel(file, predictions.model, predictions.task);
        if (adds) {
            predictions = loadPredictions(file, predictions.model, predictions.task);
        }
        const FeatureStudy study(media_.path);
        QStringList wanted;
        for (const Video* video : study.videos(videos_)) {
            const bool leftOut =
                videos_.isEmpty() && video->clips.empty() && video->withoutClips == WithoutClips::LeaveOut;
            if (!leftOut && !(unrated_ && predictions.videos.contains(video->name))) {
                wanted.append(video->name);
            }
        }
        QStringList predicted;
        Dataset all;
        all.simulated = study.study.simulated;
        const auto keep = [&](const Dataset& dataset, const Series& values) {
            for (auto& [video, rows] : predictionsOf(dataset, values, {}).videos) {
                predictions.videos[video] = std::move(rows);
                predicted.append(video);
            }
            all.subjects.push_back(dataset.subjects.front());
        };
        if (wanted.isEmpty()) {
            printNotes({Tr::tr("No video is left to predict.")});
        } else {
            printWarnings(predictVideos(model, media_.path, wanted, options_, keep, job));
            printWarnings(caveatsOf(model, all, modelPath_));
            if (adds) {
                // Extracting takes long, and the model may have been trained again meanwhile.
                Predictions latest = loadPredictions(file, predictions.model, predictions.task);
                for (const QString& video : std::as_const(predicted)) {
                    if (!(unrated_ && latest.videos.contains(video))) {
                        latest.videos[video] = predictions.videos[video];
                    }
                }
                predictions = std::move(latest);
            }
            printNotes({storePredictions(file, predictions)});
        }
        if (json_) {
            printJson({{"name", predictions.model},
                       {"task", predictions.task},
                       {"videos", QJsonArray::fromStringList(predicted)}});
        }
        wanted.removeIf([&](const QString& video) { return predicted.contains(video); });
        requireNoneFailed(wanted);
    }

    QString modelPath_;
    MediaToPredict media_;
    PredictOptions options_;
    QStringList encoders_;
    QStringList videos_;
    QString output_;
    QString name_;
    bool unrated_ = false;
    bool json_ = false;
};

} // namespace

Command predictCommand() {
    return {"predict", "Extract a saved model's features from media, and apply it",
            declareInvocation<PredictInvocation>};
}

} // namespace droll
