#include "core/analysis/matching.h"

namespace droll {
namespace {

using WindowTimes = std::span<const TimeRange>;
using PredictedRows = std::span<const Prediction>;

/// Files carry whole milliseconds, and at 3 or 30 frames a second windows do not.
constexpr Time stampTolerance = std::chrono::milliseconds(1);

/// Returns how many rows have the times of a window.
std::size_t matchByTimes(PredictedRows rows, WindowTimes windows, std::span<double> values) {
    std::size_t matched = 0;
    for (const Prediction& row : rows) {
        const auto window = std::ranges::upper_bound(windows, row.time.start - stampTolerance, {}, &TimeRange::start);
        if (window != windows.end() && std::chrono::abs(window->start - row.time.start) < stampTolerance &&
            std::chrono::abs(window->end - row.time.end) < stampTolerance) {
            values[window - windows.begin()] = row.value;
            ++matched;
        }
    }
    return matched;
}

void matchByOverlap(PredictedRows rows, WindowTimes windows, std::span<double> values, const Job& job) {
    // Rounding must not break ties, which AUC would take for an order: hence the wider sum, and the clamp.
    struct Cover {
        long double sum = 0;
        double lowest = HUGE_VAL;
        double highest = -HUGE_VAL;
        Time weight{};
        Time covered{};
        Time coveredUntil{};
    };
    std::vector<Cover> covers(windows.size());
    for (const Prediction& row : rows) {
        job.checkCancelled();
        if (isMissing(row.value)) {
            continue;
        }
        for (auto window = std::ranges::upper_bound(windows, row.time.start, {}, &TimeRange::end);
             window != windows.end() && window->start < row.time.end; ++window) {
            const TimeRange shared{std::max(window->start, row.time.start), std::min(window->end, row.time.end)};
            Cover& cover = covers[window - windows.begin()];
            cover.sum += static_cast<long double>(row.value) * static_cast<long double>(shared.length().count());
            cover.lowest = std::min(cover.lowest, row.value);
            cover.highest = std::max(cover.highest, row.value);
            cover.weight += shared.length();
            if (shared.end > cover.coveredUntil) {
                cover.covered += shared.end - std::max(shared.start, cover.coveredUntil);
                cover.coveredUntil = shared.end;
            }
        }
    }
    for (std::size_t index = 0; index < windows.size(); ++index) {
        const Cover& cover = covers[index];
        values[index] =
            2 * cover.covered < windows[index].length()
                ? missing
                : std::clamp(static_cast<double>(cover.sum / static_cast<long double>(cover.weight.count())),
                             cover.lowest, cover.highest);
    }
}

} // namespace

double Matching::valueAt(const QString& video, Time time) const {
    const Columns run = targets->windowsOf(video);
    const WindowTimes windows = WindowTimes(targets->times).subspan(run.first, run.count);
    double value = missing;
    Time nearest = Time::max();
    for (auto window = std::ranges::upper_bound(windows, time, {}, &TimeRange::end);
         window != windows.end() && window->start <= time; ++window) {
        const Time distance = std::chrono::abs(window->start + window->length() / 2 - time);
        const double candidate = values[run.first + (window - windows.begin())];
        if (distance < nearest && !isMissing(candidate)) {
            nearest = distance;
            value = candidate;
        }
    }
    return value;
}

QString Matching::coverageText() const {
    const QString text = targets->kind == Targets::Kind::Humor  ? Tr::tr("Windows scored: %1 of %2 (%3).")
                         : targets->kind == Targets::Kind::Sign ? Tr::tr("Humorous windows scored: %1 of %2 (%3).")
                                                                : Tr::tr("Frames scored: %1 of %2 (%3).");
    return text.arg(QString::number(scored), QString::number(scorable), percentText(share()));
}

QString Matching::ruleText() const {
    if (targets->hasClasses()) {
        return rule == Rule::Window
                   ? Tr::tr("The rows are window predictions: each counts for its own window only.")
                   : Tr::tr("A window takes the overlap-weighted mean of the rows that cover at least half of it.");
    }
    return rule == Rule::Window
               ? Tr::tr("The rows are frame predictions: each counts for its own frame only.")
               : Tr::tr("A frame takes the overlap-weighted mean of the rows that cover at least half of it.");
}

Matching matchPredictions(const Predictions& predictions, std::shared_ptr<const Targets> targets, const Job& job) {
    Matching matching;
    matching.targets = std::move(targets);
    const Targets& wanted = *matching.targets;
    matching.values.assign(wanted.times.size(), missing);
    const auto forEachVideo = [&](const auto& match) {
        for (const auto& [name, run] : wanted.videos) {
            if (const auto rows = predictions.videos.find(name);
                rows != predictions.videos.end() && !predictions.leakedVideos.contains(name)) {
                match(rows->second, WindowTimes(wanted.times).subspan(run.first, run.count),
                      std::span(matching.values).subspan(run.first, run.count));
            }
        }
    };
    std::size_t allRows = 0;
    std::size_t windowRows = 0;
    forEachVideo([&](PredictedRows rows, WindowTimes windows, std::span<double> values) {
        allRows += rows.size();
        windowRows += matchByTimes(rows, windows, values);
    });
    if (2 * windowRows <= allRows) {
        matching.rule = Matching::Rule::Overlap;
        forEachVideo([&](PredictedRows rows, WindowTimes windows, std::span<double> values) {
            matchByOverlap(rows, windows, values, job);
        });
    }
    for (std::size_t window = 0; window < matching.values.size(); ++window) {
        matching.scorable += isMissing(wanted.truth[window]) ? 0 : 1;
        matching.scored += matching.isScored(window) ? 1 : 0;
        matching.lowest = std::fmin(matching.lowest, matching.values[window]);
        matching.highest = std::fmax(matching.highest, matching.values[window]);
    }
    return matching;
}

} // namespace droll
