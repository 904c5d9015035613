#include "core/tasks/import_ratings.h"

#include "core/analysis/panel.h"
#include "core/formats/clips.h"
#include "core/formats/video_names.h"
#include "core/model/text.h"
#include "core/storage/edits.h"
#include "core/storage/load.h"
#include "core/storage/passes.h"

#include <set>

namespace droll {
namespace {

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

/// Puts what was read into the study in memory. A take that the study has already keeps its place and frames.
void addTakes(Study& study, RatingsRead& read, ImportSummary& summary) {
    std::set<QString, Bytewise> raters;
    std::vector<Take> added;
    for (ReadTake& take : read.takes) {
        Video& video = videoToEdit(study, take.video);
        stateSubject(video, take.subject);
        if (video.fingerprint.isEmpty() && take.duration) {
            video.duration = std::max(video.duration, take.duration);
        }
        raters.insert(take.rater);
        if (summary.videos.empty() || summary.videos.back().name != take.video) {
            summary.videos.push_back(video);
        }
        summary.sources.append(take.source);
        if (study.take(take.video, take.rater) == nullptr) {
            Frames frames =
                take.trace.empty() ? std::move(take.frames) : take.trace.frames(study.scheme.rate, take.duration);
            added.push_back({take.rater, take.video, std::make_shared<const Frames>(std::move(frames))});
        }
    }
    summary.raters = {raters.begin(), raters.end()};
    summary.sources.removeDuplicates();
    summary.takes = read.takes.size();
    summary.report = read.report;
    summary.warnings = read.report.warnings;
    study.takes.insert(study.takes.end(), added.begin(), added.end());
    study.raters += summary.raters;
    study.raters.removeDuplicates();
    study.sort();
}

/// Returns the names in the file that match no video.
QStringList addClips(Study& study, const QString& path, ImportSummary& summary) {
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

/// Adds the request's clips, and settles the rated videos that have none.
void settleClips(Study& study, const ImportRequest& request, ImportSummary& summary) {
    const QStringList unknown = request.clips.isEmpty() ? QStringList() : addClips(study, request.clips, summary);
    const QString unknownText =
        Tr::tr("Clips name videos that the study does not have: %1.").arg(listSome(unknown, 20));
    if (request.withoutClips != WithoutClips::Undecided && study.hasClips()) {
        for (Video& video : study.videos) {
            if (video.clips.empty() && !study.takesOf(video.name).empty()) {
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

/// Computes first, so that the study is locked only while it is written.
struct PlannedImport {
    Study before;
    Study after;
    RatingsRead read;
    ImportSummary summary;

    PlannedImport(Study study, RatingsRead ratings, const ImportRequest& request)
        : before(study), after(std::move(study)), read(std::move(ratings)) {
        if (before.takes.empty() && request.options.range) {
            after.scheme.scale = *request.options.range;
        }
        addTakes(after, read, summary);
        settleClips(after, request, summary);
    }

    ImportSummary store(StudyFile& file, const Job& job) {
        Transaction transaction(file);
        if (after.scheme != before.scheme) {
            putScheme(file, after.scheme);
        }
        for (const Video& video : after.videos) {
            if (const Video* old = before.video(video.name); old == nullptr || *old != video) {
                putVideo(file, video);
            }
        }
        QStringList replaced;
        for (double done = 0; const ReadTake& take : read.takes) {
            job.progress(Tr::tr("Storing the ratings"), done++ / static_cast<double>(read.takes.size()));
            const ImportEffect effect =
                putImportedTrace(file, take.video, take.rater, take.trace, QFileInfo(take.source).fileName());
            summary.unchangedTakes += effect == ImportEffect::Unchanged ? 1 : 0;
            if (effect == ImportEffect::Replaced) {
                replaced.append(take.rater + '/' + take.video);
            }
        }
        transaction.commit();
        if (!replaced.isEmpty()) {
            summary.warnings.push_back(
                {Tr::tr("The study had other ratings for these takes, and the new ones now count: %1.")
                     .arg(listSome(replaced)),
                 Tr::tr("The earlier ones are kept. Undo, or import the earlier files, to go back.")});
        }
        return summary;
    }
};

/// Without a range of their own, plain tables are on the scale that the study exports in.
ReadOptions onSchemesScale(ReadOptions options) {
    if (!options.range && options.scheme && options.scheme->scale != ValueRange()) {
        options.range = options.scheme->scale;
    }
    return options;
}

Study emptyStudy(const Scheme& scheme) {
    Study study;
    study.scheme = scheme;
    study.recipe = Recipe::defaultFor(scheme);
    return study;
}

Source loadStudySource(const ImportRequest& request, std::optional<FrameRate> rate, const Job& job) {
    const ReadOptions& options = request.options;
    if (request.paths.size() > 1 || options.scheme || options.range || !options.pattern.isEmpty()) {
        throw Error(Tr::tr("A study is read alone, and has its own scheme, range and names."),
                    Tr::tr("Leave out the other files, --scheme, --range and --pattern, or import the files first."));
    }
    const StudyFile file = StudyFile::open(request.paths[0], Access::Read);
    Source source{rate ? loadStudyAt(file, *rate, job) : loadStudy(file, job), {}};
    if (!request.clips.isEmpty()) {
        for (Video& video : source.study.videos) {
            video.clips.clear();
            video.withoutClips = WithoutClips::Undecided;
        }
    }
    return source;
}

PlannedImport planInto(const StudyFile& file, const ImportRequest& request, const Job& job) {
    Study study = loadStudy(file, job);
    ReadOptions options = request.options;
    options.scheme = study.scheme;
    options.knownVideos = study.videoNames();
    RatingsRead read =
        request.paths.isEmpty() ? RatingsRead() : readRatings(request.paths, onSchemesScale(options), job);
    return {std::move(study), std::move(read), request};
}

PlannedImport planNewStudy(const ImportRequest& request, FrameRate rate, const Job& job) {
    RatingsRead read = readRatings(request.paths, onSchemesScale(request.options), job);
    read.scheme.rate = rate;
    Study study = emptyStudy(read.scheme);
    return {std::move(study), std::move(read), request};
}

} // namespace

ImportSummary importRatings(StudyFile& file, const ImportRequest& request, const Job& job) {
    return planInto(file, request, job).store(file, job);
}

ImportSummary previewImport(const QString& study, const ImportRequest& request, const Job& job) {
    return (study.isEmpty() ? planNewStudy(request, {}, job)
                            : planInto(StudyFile::open(study, Access::Read), request, job))
        .summary;
}

ImportSummary importIntoNewStudy(const QString& path, const ImportRequest& request, FrameRate rate, const Job& job) {
    PlannedImport plan = planNewStudy(request, rate, job);
    std::optional<StudyFile> file = StudyFile::create(path, plan.before.scheme);
    try {
        return plan.store(*file, job);
    } catch (...) {
        file.reset();
        QFile::remove(path);
        throw;
    }
}

Source loadSource(const ImportRequest& request, std::optional<FrameRate> rate,
                  const std::function<Recipe(const Study&)>& chooseRecipe, const Job& job) {
    Source source;
    if (std::ranges::any_of(request.paths, StudyFile::looksLikeOne)) {
        source = loadStudySource(request, rate, job);
    } else {
        ReadOptions options = onSchemesScale(request.options);
        options.binAt = rate.value_or(options.scheme ? options.scheme->rate : FrameRate());
        RatingsRead read = readRatings(request.paths, options, job);
        read.scheme.rate = *options.binAt;
        read.scheme.scale = options.range.value_or(read.scheme.scale);
        source.study = emptyStudy(read.scheme);
        addTakes(source.study, read, source.summary);
    }
    source.study.recipe = chooseRecipe(source.study);
    settleClips(source.study, request, source.summary);
    return source;
}

} // namespace droll
