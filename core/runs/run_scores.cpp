#include "core/runs/run_scores.h"

#include "core/analysis/spread.h"
#include "core/analysis/statistic.h"

#include <algorithm>

namespace droll {
namespace {

Indices clipsOfSubjects(const Dataset& dataset, const Indices& subjects) {
    Indices clips;
    for (std::size_t clip = 0; clip < dataset.clips.size(); ++clip) {
        if (std::ranges::binary_search(subjects, dataset.clips[clip].subject)) {
            clips.push_back(clip);
        }
    }
    return clips;
}

Series scoresBySeed(const Dataset& dataset, const Indices& windows, std::size_t target,
                    const std::vector<Series>& bySeed) {
    Series scores;
    Series values(windows.size());
    for (const Series& all : bySeed) {
        std::ranges::transform(windows, values.begin(),
                               [&](std::size_t window) { return all[window * dataset.targets.size() + target]; });
        scores.push_back(scoreWindows(dataset, windows, target, values));
    }
    return scores;
}

NamedScore namedScore(const QString& name, const Series& bySeed, const Dataset& dataset, const Indices& labelled) {
    const double value = meanOfRated(bySeed);
    if (!isMissing(value)) {
        return {name, value};
    }
    if (labelled.empty() && dataset.hasClasses() && dataset.task != "humor") {
        return {name, value, Tr::tr("No humorous window has a positive or negative value.")};
    }
    if (labelled.empty()) {
        return {name, value, Tr::tr("There are no labels, or they are withheld.")};
    }
    if (!dataset.hasClasses()) {
        return {name, value, Tr::tr("The labels or the predictions do not vary.")};
    }
    return {name, value,
            dataset.label(labelled.front()) == 1 ? Tr::tr("There is only one class: every window is positive.")
                                                 : Tr::tr("There is only one class: no window is positive.")};
}

void summariseScores(RunScores& scores, const std::vector<NamedScore>& parts, double chance) {
    Series values;
    for (const NamedScore& part : parts) {
        if (!isMissing(part.value)) {
            values.push_back(part.value);
        }
    }
    if (values.empty()) {
        return;
    }
    const auto count = static_cast<double>(values.size());
    scores.mean = meanOfRated(values);
    scores.deviation = deviationOfRated(values);
    scores.lowest = std::ranges::min(values);
    scores.highest = std::ranges::max(values);
    scores.aboveChance =
        static_cast<double>(std::ranges::count_if(values, [&](double value) { return value > chance; })) / count;
}

} // namespace

RunScores scoreSubjects(const Dataset& dataset, const Indices& subjects, const std::vector<Series>& bySeed) {
    RunScores scores;
    std::vector<Series> targetsBySeed(bySeed.size());
    const Indices clips = clipsOfSubjects(dataset, subjects);
    for (qsizetype target = 0; target < dataset.targets.size(); ++target) {
        const Indices windows = labelledWindows(dataset, clips, target);
        const Series pooled = scoresBySeed(dataset, windows, target, bySeed);
        for (std::size_t seed = 0; seed < bySeed.size(); ++seed) {
            targetsBySeed[seed].push_back(pooled[seed]);
        }
        if (!dataset.hasClasses()) {
            scores.traits.push_back(namedScore(dataset.targets[target], pooled, dataset, windows));
        }
    }
    std::ranges::transform(targetsBySeed, std::back_inserter(scores.pooledBySeed), meanOfRated);
    scores.pooled = meanOfRated(scores.pooledBySeed);
    if (!dataset.hasClasses()) {
        summariseScores(scores, scores.traits, 0);
        return scores;
    }
    for (const std::size_t subject : subjects) {
        const Indices windows = labelledWindows(dataset, clipsOfSubjects(dataset, {subject}), 0);
        scores.subjects.push_back(
            namedScore(dataset.subjects[subject].name, scoresBySeed(dataset, windows, 0, bySeed), dataset, windows));
    }
    summariseScores(scores, scores.subjects, 0.5);
    return scores;
}

} // namespace droll
