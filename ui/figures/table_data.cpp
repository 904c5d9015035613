#include "ui/figures/table_data.h"

#include "core/model/text.h"

namespace droll {

TableData tableDataOf(const ResultTable& table, IntervalsAs intervals) {
    TableData data;
    data.rows.resize(table.rows.size());
    for (qsizetype column = 0; column < table.columns.size(); ++column) {
        const QString& name = table.columns[column];
        const bool ends = intervals == IntervalsAs::Columns && std::ranges::any_of(table.rows, [&](const auto& row) {
                              return row[column].interval.has_value();
                          });
        data.columns << name;
        if (ends) {
            data.columns << Tr::tr("%1 low").arg(name) << Tr::tr("%1 high").arg(name);
        }
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            const ResultTable::Cell& cell = table.rows[row][column];
            data.rows[row].push_back({cell.text, cell.number, {}, cell.remark()});
            if (ends) {
                const Interval interval = cell.interval.value_or(Interval());
                for (const double end : {interval.low, interval.high}) {
                    data.rows[row].push_back(TableData::Cell::coefficient(end));
                    data.rows[row].back().muted = true;
                }
            }
        }
    }
    return data;
}

} // namespace droll
