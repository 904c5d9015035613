#pragma once

#include "core/model/series.h"

#include <span>

namespace droll {

/// What a model with this AUC, or without classes this correlation, counts in a fusion. A missing score counts 0.
[[nodiscard]] double lateFusionWeight(double score, bool hasClasses);

/// For each window the weighted mean of the models that have a value for it, or their plain mean if all of those
/// weigh 0. Missing where none has one.
[[nodiscard]] Series fuseLate(const std::vector<Series>& byModel, const Series& weights);

} // namespace droll
