#pragma once

#include "ui/figures/chart.h"

namespace droll {

/// A styleShareTable as one stacked bar per subject, in the styles' colours.
class StyleBars : public Chart {
public:
    using Chart::Chart;

protected:
    void paintPlot(QPainter& painter, const QRectF& plot, const Theme& theme) const override;
    [[nodiscard]] std::size_t columnAt(double x, const QRectF& plot, std::size_t row) const override;

private:
    [[nodiscard]] Scale percentScale() const;
    /// By Style. Empty where a subject has no known window.
    [[nodiscard]] std::vector<QRectF> segments(const QRectF& plot, std::size_t row, const Scale& scale) const;
};

} // namespace droll
