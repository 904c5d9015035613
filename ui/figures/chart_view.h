#pragma once

#include "ui/figures/chart.h"
#include "ui/widgets/figure.h"

namespace droll {

/// Shows a Chart at the height that it wants, with a tool tip on every value. The arrow keys go from value to value.
class ChartView : public Figure {
    Q_OBJECT

public:
    explicit ChartView(const QString& name, QWidget* parent = nullptr);

    void setChart(std::unique_ptr<const Chart> chart);
    /// Null until one is set.
    [[nodiscard]] const Chart* chart() const { return chart_.get(); }
    [[nodiscard]] std::optional<Chart::Place> placeAt(QPoint position) const;
    /// Its cursor is the value that the keys have chosen.
    [[nodiscard]] QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    /// Leaves the wheel to the page around it.
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

private:
    void fitHeight();
    /// Empty while the chart has no values.
    [[nodiscard]] std::optional<std::pair<Chart::Place, QRect>> chosen() const;

    std::unique_ptr<const Chart> chart_;
    QPoint chosen_; ///< y is the row, and x counts the values that it shows.
};

} // namespace droll
