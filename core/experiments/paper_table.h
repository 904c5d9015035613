#pragma once

#include "core/experiments/experiment_results.h"

namespace droll {

/// One table of an experiment, laid out as in the papers. All its texts are plain.
struct PaperTable {
    struct Column {
        QString section; ///< Stands above all neighbours that share it. May be empty.
        QString title;
        QStringList keys; ///< The CSV file's names of a cell's numbers.
    };
    struct Cell {
        QString text;
        Series numbers;
        bool best = false; ///< Among its like.
    };
    struct Row {
        QString group; ///< Heads all neighbours that share it. May be empty.
        QString name;
        std::vector<Cell> cells = {};
        QStringList notes = {}; ///< Sentences about this row.
    };

    QString name;
    QString title;
    QString rowTitle = {}; ///< Above the rows' names.
    QString legend = {};   ///< What the numbers are.
    std::vector<Column> columns = {};
    std::vector<Row> rows = {};
    QStringList notes = {}; ///< Sentences about all rows.

    [[nodiscard]] bool hasSections() const;
    [[nodiscard]] bool startsGroup(std::size_t row) const;
    /// Every note once, with the names of the rows that it is about.
    [[nodiscard]] QStringList footnotes() const;
    /// A row for each of `rows`, with group, name, every number in full, and the notes.
    [[nodiscard]] QByteArray csv() const;
    /// A `table` environment, which needs no package.
    [[nodiscard]] QString latex() const;
};

[[nodiscard]] std::vector<PaperTable> paperTables(const Experiment& experiment, const ExperimentResults& results);

} // namespace droll
