#include "core/tasks/import_transcripts.h"

#include "core/formats/path_pattern.h"
#include "core/formats/rating_files.h"
#include "core/formats/video_names.h"
#include "core/storage/load.h"
#include "core/storage/stored_transcripts.h"
#include "core/transcripts/transcript_file.h"

#include <QDir>
#include <QFileInfo>

namespace droll {
namespace {

struct ReadTranscript {
    QString path;
    Transcript transcript;
    QString tierNote;
};

QStringList transcriptPathsOf(const TranscriptImport& request, const Job& job) {
    QStringList paths;
    for (const RatingFile& listed : listRatingFiles(request.paths, job)) {
        const QString name = fileNameOf(listed.path);
        const bool fits = QDir::match(TranscriptFile::namePatterns(), name) && !name.startsWith('.');
        if (fits || !QFileInfo(request.paths[listed.argument]).isDir()) {
            paths.append(listed.path);
        }
    }
    paths.removeDuplicates();
    if (paths.isEmpty()) {
        throw Error(Tr::tr("There is no SRT, WebVTT, TextGrid or ELAN file here."), Tr::tr("Choose another folder."),
                    request.paths.value(0));
    }
    if (paths.size() > 1 && !request.video.isEmpty()) {
        throw Error(Tr::tr("A video has one transcript, but there are several files: %1.").arg(listSome(paths)),
                    Tr::tr("Choose one of them, or let their names say which videos they belong to."));
    }
    return paths;
}

QString videoOfTranscript(const TranscriptFile& read, const QString& path, const Study& study) {
    for (const QString& name : {stemOf(path), read.video()}) {
        if (const std::optional<QString> video = matchVideo(name, study.videoNames())) {
            return *video;
        }
    }
    throw Error(Tr::tr("The study has no video “%1”.").arg(read.video()),
                Tr::tr("Name the file after its video, or name the video with --video."), path);
}

QString tierNoteOf(const TranscriptFile& read, const QStringList& given) {
    if (read.tiers().size() < 2) {
        return {};
    }
    return Tr::tr("Tiers taken: %1. The file has: %2.")
        .arg((given.isEmpty() ? read.likelyTiers() : given).join(", "), listSome(read.tiers(), 12));
}

void storeTranscript(StudyFile& file, const Video& video, const ReadTranscript& read, bool named,
                     TranscriptImportSummary& summary) {
    std::optional<Transcript> earlier;
    try {
        earlier = loadTranscript(file, video.name);
    } catch (const Error&) {
        // Importing it again is the remedy for a damaged one.
    }
    if (earlier && earlier->origin == Transcript::Origin::Aligned && !named) {
        summary.warnings.push_back({Tr::tr("“%1” has a corrected transcript, which was kept.").arg(video.name),
                                    Tr::tr("To replace it, import this file alone with --video."), read.path});
        return;
    }
    putTranscript(file, video.name, read.transcript);
    const std::vector<Sentence>& sentences = read.transcript.sentences;
    QStringList parts{Tr::tr("%1, from %2. Sentences: %3. Words: %4.")
                          .arg(video.name, read.transcript.source, QString::number(sentences.size()),
                               QString::number(read.transcript.words().size())),
                      read.tierNote};
    if (earlier && earlier->sentences != sentences) {
        parts.append(Tr::tr("It replaces the earlier transcript."));
    }
    summary.lines.append(parts.join(' ').simplified());
    if (video.duration && sentences.back().time.start >= *video.duration) {
        summary.warnings.push_back(
            {Tr::tr("The transcript goes on until %1, but “%2” ends at %3.")
                 .arg(clockText(sentences.back().time.end), video.name, clockText(*video.duration)),
             Tr::tr("Check that it belongs to this video and starts with it."), read.path});
    }
}

} // namespace

TranscriptImportSummary importTranscripts(StudyFile& file, const TranscriptImport& request, const Job& job) {
    const Study study = loadOutline(file);
    const QString named =
        request.video.isEmpty() ? QString() : study.requireVideo(videoNameFor(request.video, study.videoNames())).name;
    const QStringList paths = transcriptPathsOf(request, job);
    TranscriptImportSummary summary;
    std::map<QString, std::vector<ReadTranscript>, Bytewise> byVideo;
    for (double done = 0; const QString& path : paths) {
        job.progress(Tr::tr("Reading the transcripts"), done++ / static_cast<double>(paths.size()));
        try {
            const TranscriptFile read(path);
            ReadTranscript one{path, read.transcript(request.tiers), tierNoteOf(read, request.tiers)};
            byVideo[named.isEmpty() ? videoOfTranscript(read, path, study) : named].push_back(std::move(one));
        } catch (const Error& error) {
            summary.warnings.push_back(error.problem());
        }
    }
    Transaction transaction(file);
    for (const auto& [video, files] : byVideo) {
        if (files.size() == 1) {
            storeTranscript(file, study.requireVideo(video), files.front(), !named.isEmpty(), summary);
        } else {
            summary.warnings.push_back({Tr::tr("Several files belong to “%1”, such as %2 and %3, so none was taken.")
                                            .arg(video, files[0].path, files[1].path),
                                        Tr::tr("Import one of them.")});
        }
    }
    if (summary.lines.isEmpty()) {
        throw Error(summary.warnings.front());
    }
    job.checkCancelled();
    transaction.commit();
    return summary;
}

} // namespace droll
