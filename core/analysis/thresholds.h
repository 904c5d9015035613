#pragma once

#include "core/analysis/matching.h"

// A model as a yes or no: it says yes where its value is at or above a threshold. All of this is over the scored
// windows, and empty for dense targets.
namespace droll {

/// Ratios are missing where their divisor is 0.
struct Confusion {
    double threshold = missing;
    std::size_t hits = 0;
    std::size_t falseAlarms = 0;
    std::size_t positives = 0;
    std::size_t negatives = 0;

    [[nodiscard]] std::size_t misses() const { return positives - hits; }
    [[nodiscard]] double recall() const;
    [[nodiscard]] double precision() const;
    [[nodiscard]] double falseAlarmRate() const;
    [[nodiscard]] double f1() const;
};

/// The points of the ROC and precision-recall curves: one for each distinct value, by falling threshold.
using ThresholdCurve = std::vector<Confusion>;

[[nodiscard]] ThresholdCurve thresholdCurve(const Matching& matching);
[[nodiscard]] Confusion confusionAt(const ThresholdCurve& curve, double threshold);
/// The sum of precision times the step in recall, without interpolation.
[[nodiscard]] double averagePrecision(const ThresholdCurve& curve);

/// For humor, the threshold with the best F1: humor is rare, so 0.5 often finds none of it. For a sign it is 0, or 0.5
/// for values in 0..1, or else the middle of their range. Missing for dense targets.
[[nodiscard]] double standardThreshold(const Matching& matching, const ThresholdCurve& curve);

/// In the order of Style: of the humorous windows of that style (`positives`), those that the model gets right
/// (`hits`).
[[nodiscard]] std::array<Confusion, 5> recallByStyle(const Matching& matching, double threshold);

/// Neighbouring windows that are wrong in the same way.
struct Mistake {
    /// For a sign, a miss is a positive window taken for negative, and a false alarm the reverse.
    enum class Kind : std::uint8_t { Miss, FalseAlarm };

    Kind kind;
    QString video;
    TimeRange time;
    std::size_t windows;
    double value;    ///< The prediction that is furthest on the wrong side.
    Style style;     ///< The gold standard's, where that prediction is.
    double severity; ///< The windows' distances from the threshold, summed.
};

/// Of one video, by time.
[[nodiscard]] std::vector<Mistake> mistakesIn(const Matching& matching, const QString& video, double threshold);
/// Of all videos, the most severe first.
[[nodiscard]] std::vector<Mistake> rankedMistakes(const Matching& matching, double threshold);

} // namespace droll
