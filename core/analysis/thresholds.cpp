#include "core/analysis/thresholds.h"

namespace droll {
namespace {

double ratioOfCounts(std::size_t part, std::size_t whole) {
    return whole == 0 ? missing : static_cast<double>(part) / static_cast<double>(whole);
}

bool isWrong(const Matching& matching, std::size_t window, double threshold) {
    return (matching.values[window] >= threshold) != (matching.targets->truth[window] == 1);
}

void appendMistakes(const Matching& matching, const Targets::Group& video, double threshold,
                    std::vector<Mistake>& mistakes) {
    const Targets& targets = *matching.targets;
    bool lastWasWrong = false;
    for (std::size_t window = video.windows.first; targets.hasClasses() && window < video.windows.end(); ++window) {
        const bool wrong = matching.isScored(window) && isWrong(matching, window, threshold);
        const bool follows = std::exchange(lastWasWrong, wrong);
        if (!wrong) {
            continue;
        }
        const auto kind = targets.truth[window] == 1 ? Mistake::Kind::Miss : Mistake::Kind::FalseAlarm;
        const TimeRange time = targets.times[window];
        const double value = matching.values[window];
        if (!follows || mistakes.back().kind != kind || mistakes.back().time.end < time.start) {
            mistakes.push_back({kind, video.name, time, 0, value, targets.styles[window], 0});
        }
        Mistake& mistake = mistakes.back();
        mistake.time.end = time.end;
        ++mistake.windows;
        mistake.severity += std::abs(value - threshold);
        if (std::abs(value - threshold) > std::abs(mistake.value - threshold)) {
            mistake.value = value;
            mistake.style = targets.styles[window];
        }
    }
}

} // namespace

double Confusion::recall() const {
    return ratioOfCounts(hits, positives);
}

double Confusion::precision() const {
    return ratioOfCounts(hits, hits + falseAlarms);
}

double Confusion::falseAlarmRate() const {
    return ratioOfCounts(falseAlarms, negatives);
}

double Confusion::f1() const {
    return ratioOfCounts(2 * hits, hits + falseAlarms + positives);
}

ThresholdCurve thresholdCurve(const Matching& matching) {
    std::vector<std::pair<double, bool>> ranked;
    Confusion running;
    for (std::size_t window = 0; matching.targets->hasClasses() && window < matching.values.size(); ++window) {
        if (matching.isScored(window)) {
            const bool positive = matching.targets->truth[window] == 1;
            ranked.emplace_back(matching.values[window], positive);
            ++(positive ? running.positives : running.negatives);
        }
    }
    std::ranges::sort(ranked, std::greater());
    ThresholdCurve curve;
    for (std::size_t index = 0; index < ranked.size(); ++index) {
        running.threshold = ranked[index].first;
        ++(ranked[index].second ? running.hits : running.falseAlarms);
        if (index + 1 == ranked.size() || ranked[index + 1].first != running.threshold) {
            curve.push_back(running);
        }
    }
    return curve;
}

Confusion confusionAt(const ThresholdCurve& curve, double threshold) {
    Confusion confusion;
    const auto past = std::ranges::upper_bound(curve, threshold, std::greater(), &Confusion::threshold);
    if (past != curve.begin()) {
        confusion = *std::prev(past);
    } else if (!curve.empty()) {
        confusion = {.positives = past->positives, .negatives = past->negatives};
    }
    confusion.threshold = threshold;
    return confusion;
}

double averagePrecision(const ThresholdCurve& curve) {
    double sum = curve.empty() ? missing : 0;
    double recall = 0;
    for (const Confusion& point : curve) {
        sum += point.precision() * (point.recall() - recall);
        recall = point.recall();
    }
    return sum;
}

double standardThreshold(const Matching& matching, const ThresholdCurve& curve) {
    if (!matching.targets->hasClasses()) {
        return missing;
    }
    if (matching.targets->kind == Targets::Kind::Humor && !curve.empty() && curve.front().positives > 0) {
        return std::ranges::max(curve, {}, &Confusion::f1).threshold;
    }
    if (matching.lowest < 0) {
        return 0;
    }
    return matching.highest > 1 ? std::midpoint(matching.lowest, matching.highest) : 0.5;
}

std::array<Confusion, 5> recallByStyle(const Matching& matching, double threshold) {
    const Targets& targets = *matching.targets;
    std::array<Confusion, 5> byStyle;
    byStyle.fill({threshold});
    for (std::size_t window = 0; targets.hasClasses() && window < matching.values.size(); ++window) {
        if (matching.isScored(window) && (targets.kind == Targets::Kind::Sign || targets.truth[window] == 1)) {
            Confusion& counts = byStyle[static_cast<std::size_t>(targets.styles[window])];
            ++counts.positives;
            counts.hits += isWrong(matching, window, threshold) ? 0 : 1;
        }
    }
    return byStyle;
}

std::vector<Mistake> mistakesIn(const Matching& matching, const QString& video, double threshold) {
    std::vector<Mistake> mistakes;
    appendMistakes(matching, {video, matching.targets->windowsOf(video)}, threshold, mistakes);
    return mistakes;
}

std::vector<Mistake> rankedMistakes(const Matching& matching, double threshold) {
    std::vector<Mistake> mistakes;
    for (const Targets::Group& video : matching.targets->videos) {
        appendMistakes(matching, video, threshold, mistakes);
    }
    std::ranges::stable_sort(mistakes, std::greater(),
                             [](const Mistake& mistake) { return std::pair(mistake.severity, mistake.windows); });
    return mistakes;
}

} // namespace droll
