#pragma once

#include "core/analysis/human_mark.h"
#include "ui/widgets/data_table.h"

// A row for each subject, then the mean and the pooled score.
namespace droll {

/// The human mark may have no raters.
[[nodiscard]] TableData scoreTable(const Targets& targets, const Scores& scores, const HumanMark& human);
[[nodiscard]] TableData differenceTable(const Targets& targets, const ModelComparison& comparison);

} // namespace droll
