#pragma once

#include "ui/figures/chart.h"
#include "ui/widgets/figure.h"

namespace droll {

/// Shows a Chart at the height that it wants, with a tool tip on every value.
class ChartView : public Figure {
    Q_OBJECT

public:
    explicit ChartView(const QString& name, QWidget* parent = nullptr);

    void setChart(std::unique_ptr<const Chart> chart);
    /// Null until one is set.
    [[nodiscard]] const Chart* chart() const { return chart_.get(); }
    [[nodiscard]] std::optional<Chart::Place> placeAt(QPoint position) const;

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    /// Leaves the wheel to the page around it.
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

private:
    void fitHeight();

    std::unique_ptr<const Chart> chart_;
};

} // namespace droll
