#pragma once

#include "core/runs/run_result.h"

namespace droll {

[[nodiscard]] QJsonObject trainingJson(const TrainingRun& run, const RunResult& result);
[[nodiscard]] QStringList trainingLines(const TrainingRun& run, const RunResult& result);

} // namespace droll
