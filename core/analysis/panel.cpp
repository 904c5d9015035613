#include "core/analysis/panel.h"

#include "core/analysis/cleaning.h"
#include "core/analysis/lags.h"
#include "core/analysis/shift.h"
#include "core/model/error.h"
#include "core/model/size_limits.h"
#include "core/model/text.h"

#include <algorithm>
#include <set>

namespace droll {
namespace {

/// Raters × frames × dimensions; at 8 bytes each, 4 GB. Nine raters of 11 hours have 1.4 million.
constexpr std::size_t mostPanelValues = 500'000'000;
/// Those of them in frames that nobody rated, or only with a value that stood for hours.
constexpr std::size_t mostIdleValues = 20'000'000;
/// The work of a vote grows with this.
constexpr std::size_t mostWindowsOverFrame = 2'000;

/// A video runs to the last frame that anyone rated.
std::size_t ratedLength(const Video& video, const Study& study, const Recipe& recipe) {
    std::size_t frames = 0;
    for (const Take& take : study.takesOf(video.name)) {
        frames = takeEnters(take, study, recipe) ? std::max(frames, take.frames->size()) : frames;
    }
    return frames;
}

void checkInputs(const Study& study, const Recipe& recipe) {
    for (const Exclusion& exclusion : recipe.exclusions) {
        if (!study.raters.contains(exclusion.rater)) {
            throw Error(Tr::tr("The recipe excludes the rater “%1”, who is not in the study.").arg(exclusion.rater),
                        Tr::tr("Correct or remove the exclusion. The raters are: %1.").arg(listSome(study.raters, 12)));
        }
        if (!exclusion.video.isEmpty() && study.video(exclusion.video) == nullptr) {
            throw Error(
                Tr::tr("The recipe excludes a take of “%1”, which is not a video of the study.").arg(exclusion.video),
                Tr::tr("Correct or remove the exclusion."));
        }
    }
    if (const FrameRate rate = study.scheme.rate;
        recipe.votes() &&
        rate.framesIn(recipe.windowLength) > mostWindowsOverFrame * rate.framesIn(recipe.windowStep)) {
        throw Error(
            Tr::tr("The recipe's windows are more than %1 times as long as their step.").arg(mostWindowsOverFrame),
            Tr::tr("Choose shorter windows or a longer step."));
    }
    if (const QStringList undecided = undecidedVideos(study, recipe); !undecided.isEmpty()) {
        throw Error(undecidedProblem(undecided));
    }
}

/// Its columns count from 0.
Panel::Video cutIntoClips(const Video& video, std::size_t frames, FrameRate rate) {
    Panel::Video cut{{video.name, {}}, video.subject, {}};
    const TimeRange whole{Time::zero(), rate.startOf(frames)};
    for (const TimeRange& clip : video.clips.empty() ? std::vector{whole} : video.clips) {
        const std::size_t first = rate.firstFrameCentredFrom(clip.start);
        const std::size_t past = std::min(frames, rate.firstFrameCentredFrom(clip.end));
        if (first < past) {
            cut.clips.push_back({first, {cut.columns.count, past - first}});
            cut.columns.count += past - first;
        }
    }
    return cut;
}

void layOut(Panel& panel, const Study& study, const Recipe& recipe) {
    for (const Video& video : study.videos) {
        Panel::Video cut = cutIntoClips(video, ratedLength(video, study, recipe), study.scheme.rate);
        if (!cut.clips.empty()) {
            panel.videos.push_back(std::move(cut));
        }
    }
    std::map<QString, std::vector<Panel::Video*>, Bytewise> bySubject;
    for (Panel::Video& video : panel.videos) {
        bySubject[video.subject].push_back(&video);
    }
    for (const auto& [subject, videos] : bySubject) {
        const std::size_t first = panel.width;
        for (Panel::Video* video : videos) {
            video->columns.first = panel.width;
            for (Panel::Clip& clip : video->clips) {
                clip.columns.first += panel.width;
            }
            panel.width += video->columns.count;
        }
        panel.subjects.push_back({subject, {first, panel.width - first}});
    }
}

/// The rated frames, but of one unchanged value no more than `longestRun`.
std::size_t busyFrames(const Frames& frames, std::size_t longestRun) {
    std::size_t busy = 0;
    std::size_t run = 0;
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
        const auto changes = [&](std::size_t d) { return std::abs(frames[frame][d] - frames[frame - 1][d]) > 0; };
        run = frame == 0 || isMissing(frames[frame - 1]) || changes(0) || changes(1) ? 1 : run + 1;
        busy += run <= longestRun && !isMissing(frames[frame]) ? 1 : 0;
    }
    return busy;
}

/// A few ratings with late time stamps would otherwise fill the memory.
void refuseIdlePanel(const Panel& panel, const Study& study) {
    const std::size_t height = static_cast<std::size_t>(panel.raters.size()) * study.scheme.dimensions.size();
    std::size_t busy = 0;
    const auto tooIdle = [&] { return busy + mostIdleValues / height < panel.width && 2 * busy < panel.width; };
    for (auto take = study.takes.begin(); take != study.takes.end() && tooIdle(); ++take) {
        busy += busyFrames(*take->frames, study.scheme.rate.frameAt(longestBusyGap));
    }
    if (tooIdle()) {
        throw Error(Tr::tr("The videos span %1 frames, most of them unrated or unchanged for hours.").arg(panel.width),
                    Tr::tr("Check that the times count from each video's start, or give clips."));
    }
}

Series cleanedRow(const Panel& panel, const QString& rater, double lag, std::size_t dimension, const Study& study,
                  const Recipe& recipe) {
    Series row(panel.width, missing);
    for (const Panel::Video& video : panel.videos) {
        const Take* take = study.take(video.name, rater);
        if (take == nullptr || !takeEnters(*take, study, recipe)) {
            continue;
        }
        const FrameRate rate = study.scheme.rate;
        Series whole = cleanedTake(*take->frames, dimension, recipe, rate);
        if (lag > 0) {
            whole = shiftedEarlier(whole, lag * rate.hertz(), Speeds(*take, rate));
        }
        for (const Panel::Clip& clip : video.clips) {
            if (clip.firstFrame < whole.size()) {
                std::copy_n(&whole[clip.firstFrame], std::min(clip.columns.count, whole.size() - clip.firstFrame),
                            &row[clip.columns.first]);
            }
        }
    }
    cleanRater(row, recipe);
    return row;
}

std::vector<Label> presenceRow(const Panel& panel, std::size_t rater) {
    std::vector<Label> row(panel.width);
    const Series& x = panel.values.front()[rater];
    const Series& y = panel.values.back()[rater];
    for (std::size_t column = 0; column < panel.width; ++column) {
        const bool moved = std::abs(x[column]) > 0 || std::abs(y[column]) > 0;
        row[column] = isMissing(x[column]) && isMissing(y[column]) ? missingLabel : static_cast<Label>(moved);
    }
    return row;
}

template <class Value>
std::vector<std::span<const Value>> slice(const std::vector<std::vector<Value>>& rows, Columns columns) {
    std::vector<std::span<const Value>> slices;
    slices.reserve(rows.size());
    for (const std::vector<Value>& row : rows) {
        slices.push_back(std::span(row).subspan(columns.first, columns.count));
    }
    return slices;
}

} // namespace

Signals Panel::ratings(std::size_t dimension, Columns columns) const {
    return slice(values[dimension], columns);
}

std::vector<Labels> Panel::presenceIn(Columns columns) const {
    return slice(presence, columns);
}

const Panel::Video* Panel::video(const QString& name) const {
    const auto found = std::ranges::lower_bound(videos, name, Bytewise(), &Video::name);
    return found != videos.end() && found->name == name ? &*found : nullptr;
}

bool takeEnters(const Take& take, const Study& study, const Recipe& recipe) {
    const Video& video = *study.video(take.video);
    const bool leftOut = video.clips.empty() && video.withoutClips == WithoutClips::LeaveOut;
    return !leftOut && take.video != study.protocol.practiceVideo &&
           recipe.exclusionOf(take.rater, take.video) == nullptr;
}

QStringList enteringRaters(const Study& study, const Recipe& recipe) {
    std::set<QString, Bytewise> raters;
    for (const Take& take : study.takes) {
        if (takeEnters(take, study, recipe)) {
            raters.insert(take.rater);
        }
    }
    return {raters.begin(), raters.end()};
}

QStringList undecidedVideos(const Study& study, const Recipe& recipe) {
    QStringList names;
    if (study.hasClips()) {
        for (const Video& video : study.videos) {
            if (video.clips.empty() && video.withoutClips == WithoutClips::Undecided &&
                ratedLength(video, study, recipe) > 0) {
                names.append(video.name);
            }
        }
    }
    return names;
}

Problem undecidedProblem(const QStringList& videos) {
    return {Tr::tr("There are clips, but these rated videos have none: %1.").arg(listSome(videos, 20)),
            Tr::tr("Correct their names in the clips, or decide whether videos without clips are taken whole or left "
                   "out (--without-clips whole|skip).")};
}

Panel buildPanel(const Study& study, const Recipe& recipe, const Job& job) {
    checkInputs(study, recipe);
    Panel panel;
    panel.raters = enteringRaters(study, recipe);
    const auto raters = static_cast<std::size_t>(panel.raters.size());
    layOut(panel, study, recipe);
    if (study.takes.empty()) {
        throw Error(Tr::tr("The study has no ratings yet."), Tr::tr("Rate a video, or import rating files."));
    }
    if (panel.width == 0) {
        throw Error(Tr::tr("No rated frame is left to analyse."),
                    Tr::tr("Check the exclusions and the practice video, and that the clips lie where people rated."));
    }
    const std::size_t dimensions = study.scheme.dimensions.size();
    if (panel.width * raters * dimensions > mostPanelValues) {
        throw Error(Tr::tr("The study is too large: %1 raters × %2 frames × %3 dimensions is over %4 values.")
                        .arg(raters)
                        .arg(panel.width)
                        .arg(dimensions)
                        .arg(mostPanelValues),
                    Tr::tr("Lower the frame rate, or split the study."));
    }
    refuseIdlePanel(panel, study);

    if (recipe.aligns()) {
        panel.lags = estimateLags(study, recipe, job);
    }
    const Series lags = appliedLags(panel, study, recipe);
    panel.values.assign(dimensions, std::vector<Series>(raters));
    panel.presence.resize(raters);
    parallelFor(raters, [&](std::size_t rater) {
        job.checkCancelled();
        for (std::size_t d = 0; d < dimensions; ++d) {
            panel.values[d][rater] = cleanedRow(panel, panel.raters.at(static_cast<qsizetype>(rater)),
                                                lags.empty() ? 0 : lags[rater], d, study, recipe);
        }
        panel.presence[rater] = presenceRow(panel, rater);
    });
    return panel;
}

} // namespace droll
