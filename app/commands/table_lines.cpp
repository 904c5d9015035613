#include "app/commands/table_lines.h"

#include "app/commands/console.h"

#include <QJsonArray>

namespace droll {

QString withInterval(const QString& value, const Interval& interval) {
    return interval.defined() ? value + " (" + interval.text() + ')' : value;
}

QJsonValue intervalJson(const Interval& interval) {
    return interval.defined() ? QJsonValue(QJsonArray{interval.low, interval.high}) : QJsonValue();
}

QStringList tableLines(const ResultTable& table, qsizetype mostColumns) {
    QStringList lines{"", table.title};
    for (const ResultTable& part : table.split(mostColumns)) {
        std::vector<QStringList> rows{part.columns};
        for (const std::vector<ResultTable::Cell>& row : part.rows) {
            std::ranges::transform(row, std::back_inserter(rows.emplace_back()), [](const ResultTable::Cell& cell) {
                return withInterval(cell.text, cell.interval.value_or(Interval()));
            });
        }
        lines += alignedTable(rows, part.rows[0].back().number ? 1 : part.columns.size());
    }
    return lines;
}

} // namespace droll
