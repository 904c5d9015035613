#pragma once

#include "core/analysis/statistic.h"

// Both pass over missing values, and divide by n.
namespace droll {

/// The standard deviation; missing if all values are.
[[nodiscard]] double deviationOfRated(Signal values);

/// To mean 0 and variance 1. Where nothing varies they become 0, and the result is false.
bool standardise(std::span<double> values);

} // namespace droll
