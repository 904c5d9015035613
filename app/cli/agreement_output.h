#pragma once

#include "core/analysis/diagnostics.h"

namespace droll {

/// The output of `droll agreement --json`; docs/agreement.md lists its fields. The diagnostics may be null.
[[nodiscard]] QJsonObject agreementJson(const GoldStandard& gold, const Agreement& agreement, const Series& lags,
                                        const Diagnostics* diagnostics);

[[nodiscard]] QStringList agreementLines(const GoldStandard& gold, const Agreement& agreement,
                                         const Diagnostics* diagnostics);

/// The recipe with its exclusions, and whether the ratings are simulated.
[[nodiscard]] QStringList recipeLines(const GoldStandard& gold);

} // namespace droll
