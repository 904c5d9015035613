#pragma once

#include "core/analysis/panel.h"

namespace droll {

/// Each rater's reaction lag in seconds at normal speed, in the order of Panel::raters, for any recipe.
///
/// Ratings tell only how lags differ. The fastest rater is given the recipe's `fastestLag`, or more where that would
/// make someone quicker than their measured reaction time. A lag is missing where the rater's ratings follow nobody's.
[[nodiscard]] Series estimateLags(const Study& study, const Recipe& recipe, const Job& job = {});

/// The panel's lags with none missing: a rater whose lag is unknown is moved by the median of the others.
[[nodiscard]] Series appliedLags(const Panel& panel, const Study& study, const Recipe& recipe);

} // namespace droll
