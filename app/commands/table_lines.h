#pragma once

#include "core/analysis/result_table.h"

#include <QJsonValue>

namespace droll {

[[nodiscard]] QString withInterval(const QString& value, const Interval& interval);
/// [low, high], or null.
[[nodiscard]] QJsonValue intervalJson(const Interval& interval);

/// An empty line, the title and the aligned rows. A terminal has room for a few columns at a time.
[[nodiscard]] QStringList tableLines(const ResultTable& table, qsizetype mostColumns = 10);

} // namespace droll
