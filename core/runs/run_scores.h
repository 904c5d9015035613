#pragma once

#include "core/runs/folds.h"
#include "core/runs/run_result.h"

namespace droll {

/// Scores these subjects. `bySeed` holds values that are laid out as Dataset::labels.
[[nodiscard]] RunScores scoreSubjects(const Dataset& dataset, const Indices& subjects,
                                      const std::vector<Series>& bySeed);

} // namespace droll
