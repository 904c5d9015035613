#include "ui/figures/score_tables.h"

#include "ui/figures/table_data.h"

namespace droll {
namespace {

/// A cell for each row of the table, without an interval.
void addPlainScores(ResultTable& table, qsizetype place, const QString& heading, const Scores& scores) {
    table.columns.insert(place, heading);
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const Score score = scores.subjects.empty() ? Score() : scores.row(row);
        table.rows[row].insert(table.rows[row].begin() + place,
                               {coefficientText(score.value), score.value, {}, score.reason});
    }
}

TableData withNarrowEnds(const ResultTable& table, qsizetype columnWithInterval) {
    TableData data = tableDataOf(table);
    data.columns[columnWithInterval + 1] = Tr::tr("Low");
    data.columns[columnWithInterval + 2] = Tr::tr("High");
    return data;
}

} // namespace

ResultTable scoreResults(const QString& title, const Targets& targets, const Scores& scores) {
    ResultTable table{title, {Tr::tr("Subject"), targets.metricName()}};
    for (const QString& name : scoreRowNames(targets)) {
        const Score& score = scores.row(table.rows.size());
        table.rows.push_back({{name}, {coefficientText(score.value), score.value, score.interval, score.reason}});
    }
    return table;
}

ResultTable scoreResults(const QString& title, const Targets& targets, const Scores& scores, const HumanMark& human) {
    ResultTable table = scoreResults(title, targets, scores);
    addPlainScores(table, 2, Tr::tr("Human"), human.raters.empty() ? Scores() : human.average);
    table.columns << (targets.hasClasses() ? Tr::tr("Windows") : Tr::tr("Frames"));
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        table.rows[row].push_back(ResultTable::Cell::decimal(static_cast<double>(scores.row(row).windows), 0));
    }
    return table;
}

TableData scoreTable(const Targets& targets, const Scores& scores, const HumanMark& human) {
    return withNarrowEnds(scoreResults({}, targets, scores, human), 1);
}

TableData differenceTable(const Targets& targets, const ModelComparison& comparison) {
    ResultTable table = scoreResults({}, targets, comparison.difference);
    table.columns[1] = Tr::tr("Difference");
    addPlainScores(table, 1, Tr::tr("First"), comparison.first);
    addPlainScores(table, 2, Tr::tr("Second"), comparison.second);
    return withNarrowEnds(table, 3);
}

} // namespace droll
