#include "app/cli/transcript_commands.h"

#include "app/commands/console.h"
#include "core/formats/video_names.h"
#include "core/storage/load.h"
#include "core/storage/stored_transcripts.h"
#include "core/tasks/export_transcripts.h"
#include "core/transcripts/origin.h"
#include "core/transcripts/search.h"

#include <QJsonArray>
#include <QJsonObject>

namespace droll {
namespace {

struct TranscriptArguments {
    QString study;
    QString video;
    QString phrase;
    bool json = false;
    bool remove = false;
};

/// The named video, or all that have a transcript.
QStringList transcribedVideos(const StudyFile& file, const QString& named) {
    QStringList videos;
    for (const auto& [video, revision] : transcriptRevisions(file)) {
        videos.append(video);
    }
    if (named.isEmpty()) {
        return videos;
    }
    const Study study = loadOutline(file);
    const QString video = study.requireVideo(videoNameFor(named, study.videoNames())).name;
    if (!videos.contains(video)) {
        throw Error(Tr::tr("“%1” has no transcript.").arg(video), Tr::tr("Import one, or transcribe the video."));
    }
    return {video};
}

QJsonObject timedJson(TimeRange time, const QString& text) {
    return {{"start", toSeconds(time.start)}, {"end", toSeconds(time.end)}, {"text", text}};
}

QJsonObject wholeTranscriptJson(const QString& video, const Transcript& transcript) {
    QJsonArray sentences;
    for (const Sentence& sentence : transcript.sentences) {
        QJsonArray words;
        for (const SpokenWord& word : sentence.words) {
            words.append(timedJson(word.time, word.text));
        }
        QJsonObject json = timedJson(sentence.time, sentence.text());
        json["words"] = words;
        sentences.append(json);
    }
    const QStringList origins{"imported", "transcribed", "aligned"};
    return {{"video", video},
            {"origin", origins.value(static_cast<int>(transcript.origin))},
            {"source", transcript.source},
            {"sentences", sentences}};
}

void showTranscripts(const StudyFile& file, const TranscriptArguments& given) {
    const Transaction oneState(file, Access::Read);
    QJsonArray all;
    std::vector<QStringList> rows{{Tr::tr("video"), Tr::tr("origin"), Tr::tr("sentences"), Tr::tr("words")}};
    for (const QString& video : transcribedVideos(file, given.video)) {
        const Transcript transcript = loadTranscript(file, video).value_or(Transcript());
        if (given.json) {
            all.append(wholeTranscriptJson(video, transcript));
        } else if (!given.video.isEmpty()) {
            printLines(transcript.text().split('\n', Qt::SkipEmptyParts));
            return;
        }
        rows.push_back({video, originText(transcript), QString::number(transcript.sentences.size()),
                        QString::number(transcript.words().size())});
    }
    if (given.json) {
        printJson({{"transcripts", all}});
    } else {
        printLines(rows.size() > 1 ? alignedTable(rows, 2) : QStringList{noTranscripts(file).problem().cause});
    }
}

Command::Run declareTranscripts(Flags& flags) {
    auto given = std::make_shared<TranscriptArguments>();
    flags.text("STUDY", given->study, "The .droll file");
    flags.text("--video NAME", given->video, "Print this video's text, a sentence a line");
    flags.flag("--remove", given->remove, "Remove the transcript of --video");
    flags.flag("--json", given->json, "Print JSON, with the times of all sentences and words");
    return [given](const Job&) {
        if (given->remove && given->video.isEmpty()) {
            throw UsageError("--remove needs --video");
        }
        StudyFile file = StudyFile::open(given->study, given->remove ? Access::Write : Access::Read);
        if (given->remove) {
            const QString video = transcribedVideos(file, given->video).first();
            removeTranscript(file, video);
            printNotes({Tr::tr("Removed the transcript of “%1”.").arg(video)});
        } else {
            showTranscripts(file, *given);
        }
    };
}

Command::Run declareSearch(Flags& flags) {
    auto given = std::make_shared<TranscriptArguments>();
    flags.text("STUDY", given->study, "The .droll file");
    flags.text("TEXT", given->phrase, "A phrase or a part of a word; case, accents and punctuation do not count");
    flags.text("--video NAME", given->video, "Search only this video");
    flags.flag("--json", given->json, "Print JSON");
    return [given](const Job&) {
        const StudyFile file = StudyFile::open(given->study, Access::Read);
        const QStringList videos = transcribedVideos(file, given->video);
        if (videos.isEmpty()) {
            throw noTranscripts(file);
        }
        QJsonArray hits;
        QStringList lines;
        for (const QString& video : videos) {
            const Transcript transcript = loadTranscript(file, video).value_or(Transcript());
            for (const TranscriptHit& hit : TranscriptIndex(transcript).find(given->phrase)) {
                const QString sentence = transcript.sentences[hit.sentence].text();
                QJsonObject json = timedJson(hit.time, sentence);
                json["video"] = video;
                hits.append(json);
                lines.append(QString("%1  %2  %3").arg(video, clockText(hit.time.start, 1), sentence));
            }
        }
        if (given->json) {
            printJson({{"hits", hits}});
        } else if (!lines.isEmpty()) {
            printLines(lines);
        }
        printNotes({Tr::tr("Hits: %1").arg(hits.size())});
    };
}

} // namespace

Commands transcriptCommands() {
    return {{"transcripts", "List, print or remove transcripts", declareTranscripts},
            {"search", "Find words in the transcripts", declareSearch}};
}

TranscriptImportFlags::TranscriptImportFlags(Flags& flags) {
    flags.flag("--transcripts", wanted_, "The paths are transcripts: SRT, WebVTT, TextGrid or ELAN");
    flags.texts("--tier NAME", request_.tiers, "The tier that holds the speech; may be repeated");
    flags.text("--video NAME", request_.video, "The video that a single file belongs to");
}

bool TranscriptImportFlags::run(const QString& study, const ImportRequest& given, const Job& job) const {
    if (!wanted_) {
        if (!request_.tiers.isEmpty() || !request_.video.isEmpty()) {
            throw UsageError("--tier and --video need --transcripts");
        }
        return false;
    }
    if (given.paths.isEmpty() || !given.clips.isEmpty() || !given.options.pattern.isEmpty()) {
        throw UsageError("--transcripts needs a PATH, and takes neither --clips nor --pattern");
    }
    StudyFile file = StudyFile::open(study, Access::Write);
    const TranscriptImportSummary summary = importTranscripts(file, {given.paths, request_.tiers, request_.video}, job);
    printLines(summary.lines);
    printWarnings(summary.warnings);
    return true;
}

} // namespace droll
