#pragma once

#include "ui/figures/chart.h"

namespace droll {

/// Some columns of the table side by side, each number as a dot with its interval.
class DotPlot : public Chart {
public:
    struct Column {
        std::size_t index;          ///< In the table.
        double reference = missing; ///< A dashed line, such as the whole study's value.
    };

    DotPlot(ResultTable table, std::vector<Column> columns);

protected:
    void paintPlot(QPainter& painter, const QRectF& plot, const Theme& theme) const override;
    [[nodiscard]] std::size_t columnAt(double x, const QRectF& plot, std::size_t row) const override;

private:
    [[nodiscard]] Scale scaleOf(const Column& column, double width) const;
    void paintColumn(QPainter& painter, const QRectF& panel, const Column& column, const Theme& theme) const;

    std::vector<Column> columns_;
};

} // namespace droll
