#pragma once

#include "core/analysis/agreement.h"

namespace droll {

/// The output of `droll agreement --json`; docs/command-line.md lists its fields.
[[nodiscard]] QJsonObject agreementJson(const GoldStandard& gold, const Agreement& agreement);

[[nodiscard]] QStringList agreementLines(const GoldStandard& gold, const Agreement& agreement);

/// The recipe with its exclusions, and whether the ratings are simulated.
[[nodiscard]] QStringList recipeLines(const GoldStandard& gold);

} // namespace droll
