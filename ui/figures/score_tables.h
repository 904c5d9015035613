#pragma once

#include "core/analysis/human_mark.h"
#include "core/analysis/result_table.h"
#include "ui/widgets/data_table.h"

// A row for each subject, then the mean and the pooled score.
namespace droll {

[[nodiscard]] ResultTable scoreResults(const QString& title, const Targets& targets, const Scores& scores);
/// Also with the human mark, which may have no raters, and how much was scored.
[[nodiscard]] ResultTable scoreResults(const QString& title, const Targets& targets, const Scores& scores,
                                       const HumanMark& human);

// The same for the window, where the ends of the interval have narrow columns of their own.

[[nodiscard]] TableData scoreTable(const Targets& targets, const Scores& scores, const HumanMark& human);
[[nodiscard]] TableData differenceTable(const Targets& targets, const ModelComparison& comparison);

} // namespace droll
