#include "core/tasks/import_videos.h"

#include "core/analysis/panel.h"
#include "core/formats/clips.h"
#include "core/formats/video_names.h"
#include "core/model/text.h"

namespace droll {
namespace {

/// Returns the names in the file that match no video.
QStringList addClips(Study& study, const QString& path, const RatingsRead& read, ImportSummary& summary) {
    std::map<QString, QString> subjects;
    for (const ReadTake& take : read.takes) {
        subjects[take.video] = take.subject;
    }
    const QStringList known = study.videoNames();
    std::map<QString, std::optional<QString>> matches;
    std::map<QString, std::vector<TimeRange>> clips;
    QStringList unknown;
    for (const ClipRow& row : readClips(path)) {
        const auto [match, isNew] = matches.try_emplace(row.video);
        if (isNew && !(match->second = matchVideo(row.video, known))) {
            unknown.append(row.video);
        }
        if (match->second) {
            if (const QString& stated = subjects[*match->second];
                !stated.isEmpty() && !row.subject.isEmpty() && stated != row.subject) {
                throw Error(twoSubjects(*match->second, stated, row.subject, path));
            }
            clips[*match->second].push_back(row.range);
            stateSubject(videoToEdit(study, *match->second), row.subject);
        }
    }
    if (clips.empty()) {
        throw Error(Tr::tr("None of these clips is of a known video: they name %1.").arg(listSome(unknown)),
                    known.isEmpty() ? Tr::tr("Add the videos or import their ratings first.")
                                    : Tr::tr("Correct the names. The videos are %1.").arg(listSome(known)),
                    path);
    }
    for (const auto& [video, ranges] : clips) {
        summary.clips += (videoToEdit(study, video).clips = mergeOverlapping(ranges)).size();
    }
    summary.sources.append(path);
    return unknown;
}

} // namespace

Video& videoToEdit(Study& study, const QString& name) {
    const auto place = std::ranges::lower_bound(study.videos, name, Bytewise(), &Video::name);
    return place != study.videos.end() && place->name == name ? *place
                                                              : *study.videos.insert(place, {name, guessSubject(name)});
}

void stateSubject(Video& video, const QString& subject) {
    if (!subject.isEmpty()) {
        video.subject = subject;
        video.subjectGuessed = false;
    }
}

void settleClips(Study& study, const ImportRequest& request, const RatingsRead& read, EarlierDecisions earlier,
                 ImportSummary& summary) {
    const QStringList unknown = request.clips.isEmpty() ? QStringList() : addClips(study, request.clips, read, summary);
    const QString unknownText =
        Tr::tr("Clips name videos that the study does not have: %1.").arg(listSome(unknown, 20));
    if (request.withoutClips != WithoutClips::Undecided && study.hasClips()) {
        for (Video& video : study.videos) {
            const bool open = earlier == EarlierDecisions::Replace || video.withoutClips == WithoutClips::Undecided;
            if (open && video.clips.empty() && !study.takesOf(video.name).empty()) {
                video.withoutClips = request.withoutClips;
            }
        }
    }
    if (const QStringList undecided = undecidedVideos(study, study.recipe); !undecided.isEmpty()) {
        Problem problem = undecidedProblem(undecided);
        problem.cause += unknown.isEmpty() ? "" : ' ' + unknownText;
        problem.place = request.clips;
        throw Error(problem);
    }
    if (!unknown.isEmpty()) {
        summary.warnings.push_back({unknownText, Tr::tr("They were left out; check their spelling."), request.clips});
    }
    summary.scheme = study.scheme;
    for (Video& video : summary.videos) {
        video = *study.video(video.name);
    }
}

void warnOfLateClips(const Study& study, const ImportRequest& request, Warnings& warnings) {
    QStringList late;
    for (const Video& video : study.videos) {
        const Time length = study.lengthOf(video);
        if (!video.clips.empty() && length > Time::zero() && video.clips.back().start >= length) {
            late.append(video.name);
        }
    }
    if (!late.isEmpty()) {
        warnings.push_back(
            {Tr::tr("Clips start after the end of their video or of its ratings, so they hold nothing: %1.")
                 .arg(listSome(late)),
             Tr::tr("If their times are milliseconds, name the columns start_ms and end_ms and import them again."),
             request.clips});
    }
}

} // namespace droll
