#pragma once

#include "core/analysis/statistic.h"

namespace droll {

/// Two raters' moments over the frames that both rated, with divisor n.
struct PairMoments {
    double frames = 0;
    double meanA = 0;
    double meanB = 0;
    double varianceA = 0;
    double varianceB = 0;
    double covariance = 0;

    /// Lin's concordance correlation coefficient (1989); 0 where nothing varies.
    [[nodiscard]] double concordance() const;
    /// Empty where either rater does not vary.
    [[nodiscard]] std::optional<double> pearson() const;
    /// Krippendorff's interval alpha of the two; 0 where nothing varies.
    [[nodiscard]] double intervalAlpha() const;
};

/// Empty when they share fewer than two frames.
[[nodiscard]] std::optional<PairMoments> pairMoments(Signal a, Signal b);

/// Each rater's mean of a coefficient with the raters who share two frames or more with them.
[[nodiscard]] Series meanWithOthers(const Signals& signalsByRater, double (PairMoments::*coefficient)() const);

} // namespace droll
