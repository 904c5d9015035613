#pragma once

#include "core/model/job.h"
#include "core/model/study.h"

namespace droll {

/// The cross-correlation of every two raters over a whole study, as a function of how much later one is.
struct Correlograms {
    struct Pair {
        Series excess;     ///< Likeness beyond chance, at offsets from −reach to reach steps.
        double chance = 0; ///< The variance of the excess if the two had nothing in common.
    };

    double step = 0; ///< Seconds of media time.
    std::size_t reach = 0;
    double others = 1; ///< How many others rated the video of a take, on average.
    /// By (a, b) with a < b, for those who share a video; a positive offset has a later than b.
    std::map<std::pair<std::size_t, std::size_t>, Pair> pairs;

    /// The pair's excess between steps, by a cubic through the four nearest; 0 out of reach.
    [[nodiscard]] double excessAt(const Pair& pair, double seconds) const;
    /// Of one pair, or of the sum of a rater's pairs with some partners. From 1 on, the likeness is taken as real.
    [[nodiscard]] double strength(double excess, double chance, double partners = 1) const;
};

/// Of whole takes, clips or not. Sparse ratings are compared by when their reactions start, dense ones by their
/// changes. `raters` are the panel's.
[[nodiscard]] Correlograms correlate(const Study& study, const Recipe& recipe, const QStringList& raters,
                                     const Job& job);

} // namespace droll
