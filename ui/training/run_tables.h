#pragma once

#include "ui/training/run_set.h"
#include "ui/widgets/data_table.h"

namespace droll {

/// A row for each run, in the set's order.
[[nodiscard]] TableData runsTable(const RunSet& runs);
/// A column for each run: the settings that differ between them, their held-out scores, and those of each subject. The
/// best of a row is tinted. A single run has all of its settings, at the end.
[[nodiscard]] TableData runComparison(const std::vector<const RunSet::Run*>& runs);

[[nodiscard]] QString protocolText(const QString& protocol);
[[nodiscard]] QString valuesText(const SettingInfo& setting, const std::vector<double>& values);

} // namespace droll
