#include "ui/figures/score_tables.h"

namespace droll {
namespace {

TableData::Cell scoreCell(const Score& score) {
    TableData::Cell cell = TableData::Cell::coefficient(score.value);
    cell.toolTip = score.reason;
    return cell;
}

TableData::Cell intervalEndCell(double end) {
    TableData::Cell cell = TableData::Cell::coefficient(end);
    cell.muted = true;
    return cell;
}

} // namespace

TableData scoreTable(const Targets& targets, const Scores& scores, const HumanMark& human) {
    TableData table{{Tr::tr("Subject"), targets.metricName(), Tr::tr("Low"), Tr::tr("High"), Tr::tr("Human"),
                     targets.hasClasses() ? Tr::tr("Windows") : Tr::tr("Frames")},
                    {}};
    const QStringList names = scoreRowNames(targets);
    for (std::size_t row = 0; row < scores.rows(); ++row) {
        const Score& score = scores.row(row);
        table.rows.push_back({{names[row]},
                              scoreCell(score),
                              intervalEndCell(score.interval.low),
                              intervalEndCell(score.interval.high),
                              scoreCell(human.raters.empty() ? Score() : human.average.row(row)),
                              TableData::Cell::count(score.windows)});
    }
    return table;
}

TableData differenceTable(const Targets& targets, const ModelComparison& comparison) {
    TableData table{
        {Tr::tr("Subject"), Tr::tr("First"), Tr::tr("Second"), Tr::tr("Difference"), Tr::tr("Low"), Tr::tr("High")},
        {}};
    const QStringList names = scoreRowNames(targets);
    for (std::size_t row = 0; row < comparison.difference.rows(); ++row) {
        const Score& difference = comparison.difference.row(row);
        table.rows.push_back({{names[row]},
                              scoreCell(comparison.first.row(row)),
                              scoreCell(comparison.second.row(row)),
                              scoreCell(difference),
                              intervalEndCell(difference.interval.low),
                              intervalEndCell(difference.interval.high)});
    }
    return table;
}

} // namespace droll
