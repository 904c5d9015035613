#include "core/tasks/import_ratings.h"

#include "core/model/size_limits.h"
#include "core/model/text.h"
#include "core/storage/edits.h"
#include "core/storage/load.h"
#include "core/storage/study_size.h"
#include "core/tasks/import_labels.h"
#include "core/tasks/import_take.h"
#include "core/tasks/import_videos.h"

#include <set>

namespace droll {
namespace {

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
        summary.sources << take.source << take.secondSource;
        if (study.take(take.video, take.rater) == nullptr) {
            Frames frames =
                take.trace.empty() ? std::move(take.frames) : take.trace.frames(study.scheme.rate, take.duration);
            added.push_back({take.rater, take.video, std::make_shared<const Frames>(std::move(frames))});
        }
    }
    summary.raters = {raters.begin(), raters.end()};
    summary.sources.removeDuplicates();
    summary.sources.removeAll(QString());
    summary.takes = read.takes.size();
    summary.report = read.report;
    summary.warnings = read.report.warnings;
    study.takes.insert(study.takes.end(), added.begin(), added.end());
    study.raters += summary.raters;
    study.raters.removeDuplicates();
    study.sort();
}

bool replacesEveryTake(const Study& study, const RatingsRead& read) {
    const auto replaced = std::ranges::count_if(
        read.takes, [&](const ReadTake& take) { return study.take(take.video, take.rater) != nullptr; });
    return replaced == std::ssize(study.takes);
}

/// Computes first, so that the study is locked only while it is written.
struct PlannedImport {
    Study before;
    Study after;
    RatingsRead read;
    std::optional<GoldStandard> labels;
    ImportSummary summary;

    PlannedImport(Study study, RatingsRead ratings, const std::optional<LabelPackage>& package,
                  const ImportRequest& request, const Job& job)
        : before(study), after(std::move(study)), read(std::move(ratings)) {
        if (request.options.range && !package && replacesEveryTake(before, read)) {
            after.scheme.scale = *request.options.range;
        }
        addTakes(after, read, summary);
        if (package) {
            labels = addLabels(after, *package, summary, job);
        }
        const bool onlyDecides = request.paths.isEmpty() && request.clips.isEmpty();
        settleClips(after, request, read, onlyDecides ? EarlierDecisions::Replace : EarlierDecisions::Keep, summary);
        warnOfLateClips(after, request, summary.warnings);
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
            const ImportEffect effect = storeTake(file, take, before);
            summary.unchangedTakes += effect == ImportEffect::Unchanged ? 1 : 0;
            if (effect == ImportEffect::Replaced) {
                replaced.append(take.rater + '/' + take.video);
            }
        }
        if (!read.takes.empty()) {
            requireFewFrames(file, after.scheme.rate);
        }
        if (labels && !summary.hadSnapshot) {
            freezeGold(file, summary.snapshot, *labels, after);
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
        options.rangeInherited = true;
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
    options = onSchemesScale(options);
    const std::optional<LabelPackage> package = labelsToImport(request.paths, options, job);
    RatingsRead read = package || request.paths.isEmpty() ? RatingsRead() : readRatings(request.paths, options, job);
    PlannedImport plan(std::move(study), std::move(read), package, request, job);
    plan.summary.hadSnapshot = plan.labels && hasLabels(file, plan.summary.snapshot, *plan.labels, plan.before);
    return plan;
}

PlannedImport planNewStudy(const ImportRequest& request, FrameRate rate, const Job& job) {
    const ReadOptions options = onSchemesScale(request.options);
    const std::optional<LabelPackage> package = labelsToImport(request.paths, options, job);
    RatingsRead read = package ? RatingsRead{options.scheme.value_or(Scheme::humor()), {}, {}}
                               : readRatings(request.paths, options, job);
    read.scheme.rate = rate;
    // The reader has counted the frames at the usual rate.
    for (FrameBudget budget(rate); const ReadTake& take : read.takes) {
        budget.addLength(take.trace.end(), take.source);
        budget.addGaps(take.trace, take.source);
    }
    Study study = emptyStudy(read.scheme);
    return {std::move(study), std::move(read), package, request, job};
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
    RatingsRead read;
    if (std::ranges::any_of(request.paths, StudyFile::looksLikeOne)) {
        source = loadStudySource(request, rate, job);
    } else {
        ReadOptions options = onSchemesScale(request.options);
        options.binAt = rate.value_or(options.scheme ? options.scheme->rate : FrameRate());
        refuseLabels(request.paths, options, job);
        read = readRatings(request.paths, options, job);
        read.scheme.rate = *options.binAt;
        read.scheme.scale = options.range.value_or(read.scheme.scale);
        source.study = emptyStudy(read.scheme);
        addTakes(source.study, read, source.summary);
    }
    source.study.recipe = chooseRecipe(source.study);
    settleClips(source.study, request, read, EarlierDecisions::Replace, source.summary);
    return source;
}

} // namespace droll
