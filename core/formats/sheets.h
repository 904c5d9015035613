#pragma once

#include "core/formats/header.h"

// Which sheets of a workbook are meant. People keep notes and other tables beside the one that they give.
namespace droll {

using HeaderTest = std::function<bool(const Header&)>;

/// Those of the tables that have a header that fits. A table alone in its file always counts, and so does the first if
/// none fits, so that its reader can say what it lacks.
[[nodiscard]] std::vector<Table> sheetsWith(std::vector<Table> tables, const HeaderTest& fits);

/// The same where the file must hold one such table. Throws Error if it holds several.
[[nodiscard]] Table onlySheetWith(const QString& path, const HeaderTest& fits);

/// Finds the header that has this column, and leaves `rows` on it. Throws Error if there is none.
[[nodiscard]] Header headerWith(Rows& rows, const char* name);

/// For a sheet that fits as well as an earlier one.
[[nodiscard]] Error rivalSheet(const Table& table);

} // namespace droll
