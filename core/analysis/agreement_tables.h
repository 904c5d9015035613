#pragma once

#include "core/analysis/diagnostics.h"
#include "core/analysis/result_table.h"

// The tables of agreement. Where the diagnostics are a pointer they may be null, and then there are no intervals.
namespace droll {

[[nodiscard]] ResultTable raterAlphaTable(const GoldStandard& gold, const Agreement& agreement,
                                          const Diagnostics* diagnostics);
[[nodiscard]] ResultTable weightTable(const GoldStandard& gold, std::size_t dimension);
/// A row per video, then their mean. Only for a recipe without a vote.
[[nodiscard]] ResultTable denseTable(const GoldStandard& gold, const Agreement& agreement, std::size_t dimension,
                                     const Diagnostics* diagnostics);

[[nodiscard]] ResultTable subjectTable(const GoldStandard& gold, const Agreement& agreement, const Diagnostics& found);
[[nodiscard]] ResultTable videoTable(const GoldStandard& gold, const Agreement& agreement, const Diagnostics& found);
[[nodiscard]] ResultTable pairTable(const GoldStandard& gold, const Diagnostics& found);
/// Each rater's mean alpha, lag and activity.
[[nodiscard]] ResultTable raterTable(const GoldStandard& gold, const Diagnostics& found);
[[nodiscard]] ResultTable withoutRaterTable(const GoldStandard& gold, const Agreement& agreement,
                                            const Diagnostics& found);
[[nodiscard]] ResultTable faultTable(const Diagnostics& found);
[[nodiscard]] ResultTable exclusionTable(const Recipe& recipe);

/// "nominal alpha", and so on.
[[nodiscard]] QString alphaKind(AlphaLevel level);

} // namespace droll
