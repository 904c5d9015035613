#pragma once

#include "core/analysis/bootstrap.h"

namespace droll {

/// A table of results, made once for the command line, the page and the report. All its texts are plain.
struct ResultTable {
    struct Cell {
        QString text = {};
        std::optional<double> number = {};     ///< Set for a number, also a missing one.
        std::optional<Interval> interval = {}; ///< Set for a coefficient that was resampled, also in vain.
        QString note = {};                     ///< Why it is undefined.

        [[nodiscard]] static Cell of(const Statistic& statistic);
        [[nodiscard]] static Cell decimal(double value, int decimals);
        /// A share in 0..1, with one decimal.
        [[nodiscard]] static Cell percent(double share);

        /// Its note or its interval, in words; empty if it has neither.
        [[nodiscard]] QString remark() const;
    };

    QString title;
    QStringList columns;
    std::vector<std::vector<Cell>> rows = {}; ///< Each starts with its name.

    /// With the rows as columns.
    [[nodiscard]] ResultTable transposed(const QString& firstColumn) const;
    /// As several tables that each repeat the names and have at most this many other columns.
    [[nodiscard]] std::vector<ResultTable> split(qsizetype mostColumns) const;
};

} // namespace droll
