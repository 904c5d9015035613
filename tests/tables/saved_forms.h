#pragma once

#include <QByteArray>
#include <QStringList>

#include <random>

namespace droll::testing {

/// A table whose cells are parted by | and whose rows by line ends. A cell may start with one of these signs:
/// @ for a time in seconds, and ? for a 0 or 1 that says no or yes.
/// ¶ is a line break within a cell.
struct Grid {
    QString cells;
    qsizetype headerRows = 1;
};

/// The names of the ways in which people and their programs save a table.
[[nodiscard]] QStringList savedFormNames();

/// The table in all of these forms at once; with none, as a clean CSV file.
[[nodiscard]] QByteArray savedIn(const Grid& grid, const QStringList& forms);

/// About a quarter of the forms.
[[nodiscard]] QStringList someForms(std::mt19937& random);

} // namespace droll::testing
