#pragma once

#include "core/formats/table.h"

namespace droll {

/// The sheets of an xlsx workbook that have cells, as tab-separated tables with one line for each row. Formulas give
/// their stored results, and cells formatted as times give h:mm:ss. Throws Error for a damaged workbook.
[[nodiscard]] std::vector<Table> readWorkbook(const QString& path);

} // namespace droll
