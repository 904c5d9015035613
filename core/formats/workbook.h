#pragma once

#include "core/formats/table.h"

namespace droll {

/// The sheets of an xlsx workbook that have cells, as tab-separated tables with one line for each row. Formulas give
/// their stored results, cells formatted as times give h:mm:ss, and dates yyyy-mm-dd. Throws Error for a damaged
/// workbook.
[[nodiscard]] std::vector<Table> readWorkbook(const QString& path);

} // namespace droll
