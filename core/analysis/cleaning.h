#pragma once

#include "core/analysis/statistic.h"
#include "core/model/recipe.h"

namespace droll {

/// Cleans one dimension of one whole take: subtracts where the stick rested, then smooths.
void cleanTake(std::span<double> take, const Recipe& recipe, FrameRate rate);

/// Cleans one dimension of one rater over the whole study: threshold, clamp, scale, z-scores. The clamp and the scale
/// act on magnitudes, because a signed clamp or a min-max scale could flip signs.
void cleanRater(std::span<double> values, const Recipe& recipe);

} // namespace droll
