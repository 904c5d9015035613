#pragma once

#include "core/tasks/evaluate.h"

// The evaluation has at least one model.
namespace droll {

[[nodiscard]] QJsonObject evaluationJson(const GoldStandard& gold, const Evaluation& evaluation);
[[nodiscard]] QStringList evaluationLines(const GoldStandard& gold, const Evaluation& evaluation);

} // namespace droll
