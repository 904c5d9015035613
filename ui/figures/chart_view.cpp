#include "ui/figures/chart_view.h"

#include "ui/widgets/accessible.h"
#include "ui/widgets/controls.h"

#include <QToolTip>

namespace droll {
namespace {

/// A widget's pixmap cannot be much larger at 200 %.
constexpr int tallestChart = 6000;
constexpr int smallestChart = 80;

/// QCustomPlot draws after each resize, and a layout takes several to settle. A chart of a large study is too slow for
/// that, so this layer waits until the view is painted, which also spares the charts that are scrolled out of sight.
class ChartLayer : public QCPLayerable {
public:
    explicit ChartLayer(ChartView& view) : QCPLayerable(&view), view_(view) {
        setParent(&view);
        view.installEventFilter(this);
    }

protected:
    void applyDefaultAntialiasingHint(QCPPainter* /*painter*/) const override {}
    void draw(QCPPainter* painter) override {
        const bool exporting = painter->modes().testFlag(QCPPainter::pmNoCaching);
        if (!exporting) {
            owed_ = !viewIsPainted_;
        }
        if (view_.chart() != nullptr && (exporting || viewIsPainted_)) {
            // QCustomPlot clips one pixel too high.
            painter->setClipping(false);
            view_.chart()->paint(*painter, view_.viewport().size(), Theme::current());
        }
    }
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint && owed_) {
            viewIsPainted_ = true;
            view_.replot(QCustomPlot::rpQueuedRefresh);
            viewIsPainted_ = false;
        }
        return false;
    }

private:
    ChartView& view_;
    bool owed_ = false;
    bool viewIsPainted_ = false;
};

} // namespace

ChartView::ChartView(const QString& name, QWidget* parent) : Figure(name, parent) {
    plotLayout()->clear();
    new ChartLayer(*this);
    describeAs(*this, QAccessible::Chart, [this] {
        const auto place = chosen();
        return place ? chart_->describe(place->first) : QString();
    });
    // QCustomPlot cannot paint at a size of 0, and takes its minimum from the layout that is now empty.
    setMinimumSize(smallestChart, smallestChart);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void ChartView::setChart(std::unique_ptr<const Chart> chart) {
    chart_ = std::move(chart);
    setAccessibleName(chart_->table().title);
    fitHeight();
    replot(rpQueuedReplot);
}

std::optional<Chart::Place> ChartView::placeAt(QPoint position) const {
    return chart_ ? chart_->placeAt(position, size()) : std::nullopt;
}

bool ChartView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return Figure::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<Chart::Place> place = placeAt(help->pos());
    QToolTip::showText(help->globalPos(), place ? plainToolTip(chart_->describe(*place)) : QString(), this);
    return true;
}

std::optional<std::pair<Chart::Place, QRect>> ChartView::chosen() const {
    if (!chart_ || chart_->table().rows.empty()) {
        return std::nullopt;
    }
    const auto places = chart_->placesIn(std::min<std::size_t>(chosen_.y(), chart_->table().rows.size() - 1), size());
    return places.empty() ? std::nullopt : std::optional(places[std::min<std::size_t>(chosen_.x(), places.size() - 1)]);
}

QVariant ChartView::inputMethodQuery(Qt::InputMethodQuery query) const {
    const auto place = query == Qt::ImCursorRectangle ? chosen() : std::nullopt;
    return place ? QVariant(place->second) : Figure::inputMethodQuery(query);
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPoint step(int{key == Qt::Key_Right} - int{key == Qt::Key_Left},
                      int{key == Qt::Key_Down} - int{key == Qt::Key_Up});
    if (step.isNull() || !chosen()) {
        event->ignore();
        return;
    }
    const int row = std::clamp(chosen_.y() + step.y(), 0, static_cast<int>(chart_->table().rows.size()) - 1);
    const auto values = static_cast<int>(chart_->placesIn(row, size()).size());
    chosen_ = {std::clamp(chosen_.x() + step.x(), 0, values - 1), row};
    update();
    announceDescription(*this);
}

void ChartView::resizeEvent(QResizeEvent* event) {
    Figure::resizeEvent(event);
    fitHeight();
}

void ChartView::fitHeight() {
    if (chart_) {
        setFixedHeight(std::min(chart_->heightFor(width()), tallestChart));
    }
}

} // namespace droll
