#pragma once

#include "core/analysis/statistic.h"
#include "core/model/recipe.h"

namespace droll {

/// Evaluator-weighted-estimator weights, one per rater, which sum to 1; all missing if nobody rated.
///
/// For `passau` they are equations 1 to 3 of Christ et al., "Towards Multimodal Prediction of Spontaneous Humor": on
/// the frames where anyone is not zero, the rater's mean CCC with the others plus the same on magnitudes. For
/// `continuous` they are the mean CCC on all frames, and dense `aligned` divides that by the rater's error variance.
/// Negatives become 0. Those who rated share equally if nothing is left, if they are fewer than the recipe's smallest
/// panel, or if the recipe does not weight.
[[nodiscard]] Series raterWeights(const Signals& ratings, const Recipe& recipe);

/// Per frame, the weighted mean of the raters who rated it, or their plain mean where their weights sum to 0.
void fuseByWeights(const Signals& ratings, const Series& weights, std::span<double> fused);
void fuseByMedian(const Signals& ratings, std::span<double> fused);

} // namespace droll
