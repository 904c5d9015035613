#pragma once

#include "ui/figures/chart.h"

namespace droll {

/// Every number of the table as a coloured cell: stronger the further from 0, and of another hue below it.
class HeatMap : public Chart {
public:
    explicit HeatMap(ResultTable table);

protected:
    [[nodiscard]] double headHeight(double width) const override;
    [[nodiscard]] double widest() const override;
    void paintPlot(QPainter& painter, const QRectF& plot, const Theme& theme) const override;
    [[nodiscard]] std::size_t columnAt(double x, const QRectF& plot, std::size_t row) const override;

private:
    [[nodiscard]] double cellWidth(double width) const;
    [[nodiscard]] bool headingsStand(double width) const { return longestHeading_ + 4 > cellWidth(width); }
    [[nodiscard]] QColor colourOf(double value, const Theme& theme) const;
    void paintHeadings(QPainter& painter, const QRectF& plot, const Theme& theme) const;
    void paintKey(QPainter& painter, const QRectF& plot, const Theme& theme) const;

    double longestHeading_ = 0;
    double lowest_ = 0;
    double highest_ = 0;
};

} // namespace droll
