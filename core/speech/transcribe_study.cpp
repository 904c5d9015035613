#include "core/speech/transcribe_study.h"

#include "core/formats/file_names.h"
#include "core/formats/video_names.h"
#include "core/media/own_media.h"
#include "core/model/work_meter.h"
#include "core/speech/transcribe.h"
#include "core/storage/load.h"
#include "core/storage/stored_transcripts.h"

#include <QFileInfo>

#include <algorithm>
#include <map>
#include <optional>

namespace droll {
namespace {

using VideoOutcome = TranscribedVideo::Outcome;

/// A video that needs the model.
struct SpeechTask {
    const Video* video = nullptr;
    QStringList words = {}; ///< Empty to transcribe.
};

bool hasWords(const Transcript& transcript, const QStringList& words) {
    return std::ranges::equal(transcript.words(), words, {}, &SpokenWord::text);
}

class StudyTranscriber {
public:
    StudyTranscriber(StudyFile& file, const TranscribeRequest& request)
        : file_(file), request_(request), study_(loadOutline(file)) {}

    TranscribeReport run(const Job& job) && {
        const std::vector<SpeechTask> tasks = plan();
        if (!tasks.empty()) {
            work(tasks, request_.openModel(), job);
        }
        std::ranges::sort(report_.videos, Bytewise(), &TranscribedVideo::video);
        return std::move(report_);
    }

private:
    void attempt(const Video& video, const std::function<void()>& action) {
        if (const std::optional<Problem> problem = attemptOn(video, action)) {
            report_.videos.push_back({video.name, VideoOutcome::Failed});
            report_.warnings.push_back(*problem);
        }
    }

    /// The path of each video's text.
    std::map<QString, QString> findTexts(const QStringList& videos) {
        const QFileInfo given(request_.text);
        if (!given.isDir()) {
            const QString video = videos.size() == 1 ? videos.first() : nameInFileName(given.completeBaseName());
            if (!videos.contains(video)) {
                throw Error(Tr::tr("It is not clear which video the text belongs to."),
                            Tr::tr("Name one video with --video, or give a folder with a text for each video."),
                            request_.text);
            }
            return {{video, request_.text}};
        }
        std::map<QString, QString> texts;
        for (const QFileInfo& entry : QDir(request_.text).entryInfoList({"*.txt"}, QDir::Files, QDir::Name)) {
            const QString video = nameInFileName(entry.completeBaseName());
            if (study_.video(video) != nullptr) {
                texts[video] = entry.filePath();
            } else {
                report_.warnings.push_back({Tr::tr("No video of the study has this text's name."),
                                            Tr::tr("Name it after its video."), entry.filePath()});
            }
        }
        if (texts.empty()) {
            throw Error(Tr::tr("The folder has no text that is named after a video of the study."),
                        Tr::tr("Name each text after its video, as in “%1.txt”.").arg(safeFileName(videos.first())),
                        request_.text);
        }
        return texts;
    }

    std::vector<SpeechTask> plan() {
        if (study_.videos.empty()) {
            throw Error(Tr::tr("The study has no videos to transcribe."), Tr::tr("Add videos first."));
        }
        const QStringList known = study_.videoNames();
        QStringList names = request_.videos.isEmpty() ? known : QStringList();
        for (const QString& name : request_.videos) {
            names.append(videoNameFor(name, known));
        }
        names.removeDuplicates();
        const bool aligns = !request_.text.isEmpty();
        const std::map<QString, QString> texts = aligns ? findTexts(names) : std::map<QString, QString>();
        std::vector<SpeechTask> tasks;
        for (const QString& name : names) {
            SpeechTask task{&study_.requireVideo(name)};
            attempt(*task.video, [&] {
                if (texts.contains(name)) {
                    task.words = readWordsToAlign(texts.at(name));
                } else if (aligns && request_.videos.isEmpty()) {
                    return;
                } else if (aligns) {
                    throw Error(Tr::tr("There is no text for this video."),
                                Tr::tr("Name each text after its video, as in “%1.txt”.").arg(safeFileName(name)));
                }
                if (keepsStored(task)) {
                    return;
                }
                requireOwnMedia(*task.video);
                tasks.push_back(std::move(task));
            });
        }
        return tasks;
    }

    /// Whether the stored transcript stays, which is then reported. Throws Error if it stands in a text's way.
    bool keepsStored(const SpeechTask& task) {
        const std::optional<Transcript> stored =
            request_.replace ? std::nullopt : loadTranscript(file_, task.video->name);
        if (!stored) {
            return false;
        }
        if (stored->origin == Transcript::Origin::Transcribed) {
            if (!task.words.isEmpty() || (request_.redoOtherModels && stored->source != request_.model)) {
                return false;
            }
        } else if (!task.words.isEmpty() &&
                   (stored->origin == Transcript::Origin::Imported || !hasWords(*stored, task.words))) {
            throw Error(Tr::tr("The video has an imported or corrected transcript, which was kept."),
                        Tr::tr("Add --replace to align the text in its place."));
        }
        report_.videos.push_back({task.video->name, VideoOutcome::Kept, stored->words().size()});
        return true;
    }

    void work(const std::vector<SpeechTask>& tasks, const SpeechModel& model, const Job& job) {
        const auto secondsOf = [](const SpeechTask& task) {
            return 1 + toSeconds(task.video->duration.value_or(Time()));
        };
        double total = 0;
        for (const SpeechTask& task : tasks) {
            total += secondsOf(task);
        }
        double done = 0;
        for (const SpeechTask& task : tasks) {
            const Job part = partOfJob(job, done / total, (done + secondsOf(task)) / total);
            attempt(*task.video, [&] { make(task, model, part); });
            done += secondsOf(task);
        }
    }

    void make(const SpeechTask& task, const SpeechModel& model, const Job& job) {
        const QString& name = task.video->name;
        const bool aligns = !task.words.isEmpty();
        SpeechAudio audio(task.video->mediaPath, job);
        const Alignment made =
            aligns ? alignText(audio, task.words, model, job) : Alignment{transcribeSpeech(audio, model, job)};
        // Someone may have imported a transcript in the minutes that this took.
        Transaction transaction(file_);
        if (keepsStored(task)) {
            return;
        }
        putTranscript(file_, name,
                      {aligns ? Transcript::Origin::Aligned : Transcript::Origin::Transcribed, request_.model,
                       splitSentences(made.words)});
        transaction.commit();
        report_.videos.push_back(
            {name, aligns ? VideoOutcome::Aligned : VideoOutcome::Transcribed, made.words.size(), made.unheard});
        if (made.unheard > std::max<std::size_t>(2, made.words.size() / 10)) {
            report_.warnings.push_back(
                {Tr::tr("Words of the text that were not heard, and are timed by their neighbours: %1 of %2.")
                     .arg(made.unheard)
                     .arg(made.words.size()),
                 Tr::tr("Check that the text has only what is said in this video."), name});
        }
    }

    StudyFile& file_;
    const TranscribeRequest& request_;
    Study study_;
    TranscribeReport report_;
};

} // namespace

std::optional<QString> speechModelUsedIn(const StudyFile& file) {
    for (const auto& [video, revision] : transcriptRevisions(file)) {
        if (const std::optional<Transcript> known = loadTranscript(file, video);
            known && known->origin != Transcript::Origin::Imported) {
            return known->source;
        }
    }
    return std::nullopt;
}

TranscribeReport transcribeStudy(StudyFile& file, const TranscribeRequest& request, const Job& job) {
    return StudyTranscriber(file, request).run(job);
}

} // namespace droll
