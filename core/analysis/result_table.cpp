#include "core/analysis/result_table.h"

#include "core/model/decimals.h"
#include "core/model/text.h"

namespace droll {

ResultTable::Cell ResultTable::Cell::of(const Statistic& statistic) {
    return {coefficientText(statistic.value), statistic.value, {}, statistic.reason()};
}

ResultTable::Cell ResultTable::Cell::decimal(double value, int decimals) {
    return {isMissing(value) || decimals == 3 ? coefficientText(value) : decimalText(value, 'f', decimals), value};
}

ResultTable::Cell ResultTable::Cell::percent(double share) {
    return {isMissing(share) ? coefficientText(share) : decimalText(100 * share, 'f', 1) + " %", share};
}

QString ResultTable::Cell::remark() const {
    if (!note.isEmpty() || !interval) {
        return note;
    }
    return interval->defined() ? Tr::tr("95 % interval: %1").arg(interval->text())
                               : Tr::tr("Too few ratings for an interval.");
}

ResultTable ResultTable::transposed(const QString& firstColumn) const {
    ResultTable turned{title, {firstColumn}};
    for (const QString& column : columns.mid(1)) {
        turned.rows.push_back({{column}});
    }
    for (const std::vector<Cell>& row : rows) {
        turned.columns.append(row[0].text);
        for (std::size_t column = 1; column < row.size(); ++column) {
            turned.rows[column - 1].push_back(row[column]);
        }
    }
    return turned;
}

std::vector<ResultTable> ResultTable::split(qsizetype mostColumns) const {
    std::vector<ResultTable> parts;
    for (qsizetype first = 1; first < columns.size(); first += mostColumns) {
        ResultTable part{title, QStringList{columns[0]} + columns.mid(first, mostColumns)};
        for (const std::vector<Cell>& row : rows) {
            part.rows.push_back({row[0]});
            std::copy_n(row.begin() + first, part.columns.size() - 1, std::back_inserter(part.rows.back()));
        }
        parts.push_back(std::move(part));
    }
    return parts;
}

} // namespace droll
