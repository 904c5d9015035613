#pragma once

#include <QByteArray>
#include <QString>

#include <vector>

namespace droll {

/// A text file, or one sheet of a workbook, as separated UTF-8 text. Rows walks through it.
struct Table {
    QString path;
    QString place; ///< For messages: the path, with the sheet's name if the workbook has several.
    QByteArray text;
    char separator = ',';
};

/// Throws Error for a file that cannot be read, is too large, or is media.
[[nodiscard]] QByteArray readFileBytes(const QString& path);

/// The one way in for tables. It gives one table for a text file and one for each sheet of a workbook that has cells;
/// the content decides which, not the extension. Throws Error if the file cannot be read, is too large or is neither.
[[nodiscard]] std::vector<Table> readTables(const QString& path);

} // namespace droll
