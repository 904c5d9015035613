#pragma once

#include "core/analysis/bootstrap.h"

namespace droll {

/// One scored window.
struct Observation {
    double truth;
    double value;
    std::uint32_t unit; ///< Of the bootstrap.
};

/// A metric of fixed observations, each counted as often as its unit; missing where it is undefined. All sorting is
/// done when it is made, so that a call is one pass. A copy may be called from another thread.
using Metric = std::function<double(Bootstrap::Counts)>;

/// The area under the ROC curve for truths of 1 and 0: the chance that a positive ranks above a negative, where a tie
/// counts half. It is summed in whole numbers, so only the last division rounds.
[[nodiscard]] Metric aucMetric(std::span<const Observation> observations);

/// Lin's concordance correlation coefficient. Undefined where the truth does not vary.
[[nodiscard]] Metric cccMetric(std::span<const Observation> observations, std::size_t units);

} // namespace droll
