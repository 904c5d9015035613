#pragma once

#include "core/analysis/gold_standard.h"
#include "core/analysis/result_table.h"

// The styles of a gold standard after rulings, as in Figure 3 and Table II of Christ et al., "Towards Multimodal
// Prediction of Spontaneous Humor". They need a scheme of two dimensions.
namespace droll {

/// A row per subject: the share of its known windows, or frames, in each Style, and in any.
[[nodiscard]] ResultTable styleShareTable(const GoldStandard& gold);

/// A row per quadrant and per pole: its count and share among all that lie in a quadrant, and the mean and standard
/// deviation (divisor n − 1) of that share over the subjects.
[[nodiscard]] ResultTable styleTable(const GoldStandard& gold);

} // namespace droll
