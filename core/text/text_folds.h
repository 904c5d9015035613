#pragma once

#include "core/runs/folds.h"

#include <QStringList>

// Lists of rows are rising.
namespace droll {

[[nodiscard]] Indices firstRows(std::size_t count);
[[nodiscard]] Indices rowsWhere(const Indices& rows, const std::function<bool(std::size_t)>& wanted);
[[nodiscard]] Indices rowsWithout(const Indices& rows, const Indices& removed);
[[nodiscard]] Series valuesAt(const Series& values, const Indices& rows);
[[nodiscard]] QStringList textsAt(const QStringList& texts, const Indices& rows);
void putAt(Series& values, const Indices& rows, const Series& given);
/// Those that hold more than spaces.
[[nodiscard]] Indices rowsWithText(const QStringList& texts);

/// Deals the rows into folds that each have the same share of humor. Copies of a text stay together.
[[nodiscard]] std::vector<Indices> dealTextFolds(const QStringList& texts, const Series& labels, const Indices& rows,
                                                 std::size_t count, int seed);
/// A fold for each group, in the order of their names.
[[nodiscard]] std::vector<Indices> groupFolds(const QStringList& groups, const Indices& rows);

} // namespace droll
