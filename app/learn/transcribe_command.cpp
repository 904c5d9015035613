#include "app/commands/console.h"
#include "app/learn/batch.h"
#include "app/learn/commands.h"
#include "core/formats/file_names.h"
#include "core/formats/table.h"
#include "core/speech/transcribe_study.h"
#include "core/storage/stored_transcripts.h"
#include "core/tasks/whole_file.h"
#include "core/transcripts/captions.h"
#include "core/transcripts/speech_models.h"

#include <QFileInfo>
#include <QJsonArray>

#include <array>

namespace droll {
namespace {

struct TranscribeFlags {
    QString study;
    QString model;
    QString languageModel; ///< The one for --language.
    QString folder;
    EncoderOptions options;
    TranscribeRequest request;
    bool json = false;
};

/// A folder is named by its absolute path, so that it is the same model from any working folder.
std::optional<QString> chosenSpeechModel(const TranscribeFlags& flags, const StudyFile& file) {
    if (flags.model.isEmpty()) {
        return flags.languageModel.isEmpty() ? speechModelUsedIn(file) : flags.languageModel;
    }
    const QFileInfo folder(flags.model);
    return folder.isDir() ? folder.canonicalFilePath() : flags.model;
}

/// A file that is there may hold someone's corrections, so it stays unless --replace is given, and the text always.
void writeTranscriptFiles(const StudyFile& file, const TranscribeFlags& flags, TranscribeReport& report) {
    const QDir folder(flags.folder);
    for (const TranscribedVideo& video : report.videos) {
        if (video.outcome == TranscribedVideo::Outcome::Failed) {
            continue;
        }
        const Transcript transcript = loadTranscript(file, video.video).value_or(Transcript());
        for (const QString format : {"txt", "srt"}) {
            const QString path = folder.filePath(safeFileName(video.video) + '.' + format);
            const QFileInfo there(path);
            const QFileInfo text(flags.request.text);
            if (there.exists() && (there == text || (format == "txt" && QFileInfo(flags.folder) == text))) {
                continue;
            }
            const QByteArray bytes = transcriptBytes(transcript, format);
            if (!there.exists() || flags.request.replace) {
                writeWholeFile(path, bytes);
            } else if (there.size() != bytes.size() || readFileBytes(path) != bytes) {
                report.warnings.push_back({Tr::tr("The file differs from the study's transcript, and was kept."),
                                           Tr::tr("Remove it to have it written anew."), path});
            }
        }
    }
}

QJsonObject transcribeJson(const TranscribeReport& report, const QString& model) {
    constexpr std::array outcomes{"transcribed", "aligned", "kept", "failed"};
    QJsonArray videos;
    for (const TranscribedVideo& video : report.videos) {
        QJsonObject entry{{"video", video.video}, {"outcome", outcomes.at(static_cast<std::size_t>(video.outcome))}};
        if (video.outcome != TranscribedVideo::Outcome::Failed) {
            entry["words"] = static_cast<qint64>(video.words);
        }
        if (video.outcome == TranscribedVideo::Outcome::Aligned) {
            entry["unheard"] = static_cast<qint64>(video.unheard);
        }
        videos.append(entry);
    }
    return {{"model", model}, {"videos", videos}};
}

QStringList transcribeLines(const TranscribeReport& report) {
    const std::array outcomes{Tr::tr("transcribed"), Tr::tr("aligned"), Tr::tr("kept"), Tr::tr("failed")};
    std::vector<QStringList> rows{{Tr::tr("Video"), Tr::tr("Transcript"), Tr::tr("Words")}};
    rows.reserve(report.videos.size() + 1);
    for (const TranscribedVideo& video : report.videos) {
        rows.push_back({video.video, outcomes.at(static_cast<std::size_t>(video.outcome)),
                        video.outcome == TranscribedVideo::Outcome::Failed ? QString() : QString::number(video.words)});
    }
    return alignedTable(rows, 2);
}

QStringList failedVideosOf(const TranscribeReport& report) {
    QStringList failed;
    for (const TranscribedVideo& video : report.videos) {
        if (video.outcome == TranscribedVideo::Outcome::Failed) {
            failed.append(video.video);
        }
    }
    return failed;
}

void runTranscribe(TranscribeFlags& flags, const Job& job) {
    TranscribeRequest& request = flags.request;
    StudyFile file = StudyFile::open(flags.study, Access::Write);
    const std::optional<QString> chosen = chosenSpeechModel(flags, file);
    request.model = chosen.value_or(speechModels().first());
    request.redoOtherModels = !flags.model.isEmpty() || !flags.languageModel.isEmpty();
    request.openModel = [&] {
        if (!chosen) {
            printNotes({Tr::tr("The speech is taken to be English. For another language, give --language.")});
        }
        return openSpeechModel(request.model, flags.options, job);
    };
    TranscribeReport report = transcribeStudy(file, request, job);
    if (!flags.folder.isEmpty()) {
        writeTranscriptFiles(file, flags, report);
    }
    if (flags.json) {
        printJson(transcribeJson(report, request.model));
    } else {
        printLines(transcribeLines(report));
    }
    const QStringList failed = failedVideosOf(report);
    reportBatch(report.warnings, failed.isEmpty() || failed.size() < std::ssize(report.videos));
    requireNoneFailed(failed);
}

Command::Run declareTranscribe(Flags& flags) {
    auto chosen = std::make_shared<TranscribeFlags>();
    flags.text("STUDY", chosen->study, "The .droll file");
    flags.texts("--video NAME", chosen->request.videos, "Only this video; may be repeated");
    flags.choice("--language", speechLanguages(), "The spoken language, which chooses the model (as before, else en)",
                 [chosen](int index) { chosen->languageModel = speechModels().at(index); });
    flags.text("--model ID|DIR", chosen->model, "Another Wav2Vec2 model with a CTC head");
    flags.text("--text FILE|DIR", chosen->request.text, "Align this text, or each VIDEO.txt of this folder");
    flags.flag("--replace", chosen->request.replace, "Replace transcripts, also imported and corrected ones");
    flags.text("--device DEVICE", chosen->options.device, "Where the model runs, such as cuda (cpu)");
    flags.text("-o,--output DIR", chosen->folder, "Also write VIDEO.txt and VIDEO.srt there");
    flags.flag("--json", chosen->json, "Print JSON");
    return [chosen](const Job& job) { runTranscribe(*chosen, job); };
}

} // namespace

Command transcribeCommand() {
    return {"transcribe", "Transcribe speech, or align a text to it", declareTranscribe};
}

} // namespace droll
