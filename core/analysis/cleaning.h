#pragma once

#include "core/analysis/statistic.h"
#include "core/model/recipe.h"

namespace droll {

/// One dimension of one whole take, less where the stick rested, and then smoothed.
[[nodiscard]] Series cleanedTake(const Frames& frames, std::size_t dimension, const Recipe& recipe, FrameRate rate);

/// Cleans one dimension of one rater over the whole study: threshold, clamp, scale, z-scores. The clamp and the scale
/// act on magnitudes, because a signed clamp or a min-max scale could flip signs.
void cleanRater(std::span<double> values, const Recipe& recipe);

} // namespace droll
