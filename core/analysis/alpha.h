#pragma once

#include "core/analysis/statistic.h"
#include "core/model/recipe.h"

// Krippendorff's alpha, as in his "Computing Krippendorff's Alpha-Reliability" (2011). Units that fewer than two raters
// rated do not count.
namespace droll {

/// Takes O(n log n) time at every level, also when all n values differ.
[[nodiscard]] Statistic krippendorffAlpha(const Signals& ratings, AlphaLevel level);

/// A presence or a sign: −1, 0, 1 or missingLabel. A byte each, because whole studies are compared pair by pair.
using Label = std::int8_t;
inline constexpr Label missingLabel = 2;
using Labels = std::span<const Label>;

[[nodiscard]] inline Label signLabel(double value) {
    return isMissing(value) ? missingLabel
                            : static_cast<Label>(static_cast<int>(value > 0) - static_cast<int>(value < 0));
}

/// The nominal alpha of labels.
[[nodiscard]] Statistic labelAlpha(const std::vector<Labels>& ratings);

/// Each rater's mean nominal alpha of presence (0 or 1) with the raters who share two frames or more with them. A pair
/// with no variation counts as 0, or idle raters would vouch for each other.
[[nodiscard]] Series raterAlphas(const std::vector<Labels>& presence);

} // namespace droll
