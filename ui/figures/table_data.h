#pragma once

#include "core/analysis/result_table.h"
#include "ui/widgets/data_table.h"

namespace droll {

enum class IntervalsAs : std::uint8_t { Columns, ToolTips };

/// For a DataTable or a CSV file. An interval's columns follow its value's, named "… low" and "… high".
[[nodiscard]] TableData tableDataOf(const ResultTable& table, IntervalsAs intervals = IntervalsAs::Columns);

} // namespace droll
