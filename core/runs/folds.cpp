#include "core/runs/folds.h"

#include "core/analysis/correlation.h"
#include "core/analysis/metrics.h"

#include <algorithm>
#include <random>

namespace droll {
namespace {

constexpr double validationShare = 0.2;

Indices clipsWithout(const Indices& clips, const Indices& removed) {
    Indices rest;
    std::ranges::set_difference(clips, removed, std::back_inserter(rest));
    return rest;
}

bool isPredicted(const Dataset::Subject& subject, const RunJob& job) {
    if (job.kind == RunJob::Kind::Partition) {
        return subject.partition == Dataset::Partition::Devel || subject.partition == Dataset::Partition::Test;
    }
    return job.kind == RunJob::Kind::Subject && subject.name == job.fold;
}

Indices drawValidation(const Dataset& dataset, const Indices& clips, const RunJob& job) {
    std::array<Indices, 2> strata;
    const auto isPositive = [&](std::size_t window) { return dataset.label(window, job.target) == 1; };
    for (const std::size_t clip : clips) {
        const bool positive = dataset.hasClasses() && std::ranges::any_of(windowsOfClips(dataset, {clip}), isPositive);
        strata[positive ? 1 : 0].push_back(clip);
    }
    std::mt19937_64 random(job.seed);
    Indices drawn;
    for (Indices& stratum : strata) {
        if (stratum.size() > 1) {
            std::shuffle(stratum.begin(), stratum.end(), random);
            std::copy_n(stratum.begin(), std::max(1L, std::lround(validationShare * stratum.size())),
                        std::back_inserter(drawn));
        }
    }
    std::ranges::sort(drawn);
    return drawn;
}

} // namespace

ClipSplit ClipSplit::without(const Indices& clips) const {
    return {clipsWithout(training, clips), clipsWithout(validation, clips), clipsWithout(whole, clips)};
}

ClipSplit splitClips(const Dataset& dataset, const RunJob& job) {
    const bool partitioned = job.kind == RunJob::Kind::Partition;
    ClipSplit split;
    for (std::size_t clip = 0; clip < dataset.clips.size(); ++clip) {
        const Dataset::Subject& subject = dataset.subjects[dataset.clips[clip].subject];
        const bool trains = partitioned ? subject.partition == Dataset::Partition::Train : !isPredicted(subject, job);
        const bool validates = partitioned && subject.partition == Dataset::Partition::Devel;
        if ((trains || validates) && !labelledWindows(dataset, {clip}, job.target).empty()) {
            (trains ? split.whole : split.validation).push_back(clip);
        }
    }
    if (!partitioned) {
        split.validation = drawValidation(dataset, split.whole, job);
    }
    split.training = clipsWithout(split.whole, split.validation);
    if (!labelsVary(dataset, split.training, job.target)) {
        return {split.whole, {}, split.whole};
    }
    return split;
}

Indices predictedClips(const Dataset& dataset, const RunJob& job) {
    Indices clips;
    for (std::size_t clip = 0; clip < dataset.clips.size(); ++clip) {
        if (isPredicted(dataset.subjects[dataset.clips[clip].subject], job)) {
            clips.push_back(clip);
        }
    }
    return clips;
}

std::vector<Indices> innerFolds(const Dataset& dataset, const Indices& clips, std::size_t count, std::uint64_t seed) {
    const bool bySubject = dataset.clips[clips.front()].subject != dataset.clips[clips.back()].subject;
    std::vector<Indices> units;
    for (const std::size_t clip : clips) {
        if (units.empty() || !bySubject || dataset.clips[units.back().front()].subject != dataset.clips[clip].subject) {
            units.emplace_back();
        }
        units.back().push_back(clip);
    }
    std::shuffle(units.begin(), units.end(), std::mt19937_64(seed));
    std::vector<Indices> folds(std::min(count, units.size()));
    for (std::size_t unit = 0; unit < units.size(); ++unit) {
        std::ranges::copy(units[unit], std::back_inserter(folds[unit % folds.size()]));
    }
    std::ranges::for_each(folds, std::ranges::sort);
    return folds;
}

Indices windowsOfClips(const Dataset& dataset, const Indices& clips) {
    Indices windows;
    for (const std::size_t clip : clips) {
        const Stretch own = dataset.clips[clip].windows;
        for (std::size_t window = own.first; window < own.end(); ++window) {
            windows.push_back(window);
        }
    }
    return windows;
}

Indices labelledWindows(const Dataset& dataset, const Indices& clips, std::size_t target) {
    Indices windows = windowsOfClips(dataset, clips);
    std::erase_if(windows, [&](std::size_t window) { return isMissing(dataset.label(window, target)); });
    return windows;
}

bool labelsVary(const Dataset& dataset, const Indices& clips, std::size_t target) {
    const Indices windows = labelledWindows(dataset, clips, target);
    return std::ranges::any_of(windows, [&](std::size_t window) {
        return dataset.label(window, target) != dataset.label(windows.front(), target);
    });
}

double scoreWindows(const Dataset& dataset, const Indices& windows, std::size_t target, const Series& values) {
    Series truths(windows.size());
    std::ranges::transform(windows, truths.begin(), [&](std::size_t window) { return dataset.label(window, target); });
    if (!dataset.hasClasses()) {
        const std::optional<PairMoments> moments = pairMoments(truths, values);
        return moments ? moments->pearson().value_or(missing) : missing;
    }
    std::vector<Observation> observations;
    for (std::size_t index = 0; index < windows.size(); ++index) {
        if (!isMissing(truths[index]) && !isMissing(values[index])) {
            observations.push_back({truths[index], values[index], 0});
        }
    }
    constexpr std::array<std::uint32_t, 1> once{1};
    return aucMetric(observations)(once);
}

} // namespace droll
