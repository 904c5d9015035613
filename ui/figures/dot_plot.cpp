#include "ui/figures/dot_plot.h"

namespace droll {

DotPlot::DotPlot(ResultTable table, std::vector<Column> columns)
    : Chart(std::move(table)), columns_(std::move(columns)) {}

std::size_t DotPlot::columnAt(double x, const QRectF& plot, std::size_t /*row*/) const {
    const auto panel =
        static_cast<std::size_t>((x - plot.left()) / plot.width() * static_cast<double>(columns_.size()));
    return columns_[std::min(panel, columns_.size() - 1)].index;
}

Chart::Scale DotPlot::scaleOf(const Column& column, double width) const {
    double lowest = column.reference;
    double highest = column.reference;
    for (const std::vector<ResultTable::Cell>& row : table().rows) {
        const ResultTable::Cell& cell = row[column.index];
        const Interval interval = cell.interval.value_or(Interval());
        for (const double value : {cell.number.value_or(missing), interval.low, interval.high}) {
            lowest = std::fmin(lowest, value);
            highest = std::fmax(highest, value);
        }
    }
    constexpr double narrowest = 0.01;
    const int steps = std::clamp(static_cast<int>(width / 60), 2, 8);
    return isMissing(lowest) ? Scale(0, 1, steps) : Scale(lowest, std::max(highest, lowest + narrowest), steps);
}

void DotPlot::paintColumn(QPainter& painter, const QRectF& panel, const Column& column, const Theme& theme) const {
    constexpr double valueWidth = 44;
    const QRectF area = panel.adjusted(valueWidth + 14, 0, -18, 0);
    const Scale scale = scaleOf(column, area.width());
    write(painter, {area.left(), 0, area.width(), area.top()}, Qt::AlignHCenter,
          table().columns[static_cast<qsizetype>(column.index)], theme.text);
    paintScale(painter, area, scale, theme);
    if (!isMissing(column.reference)) {
        const double x = scale.x(column.reference, area);
        painter.setPen(QPen(theme.muted, 1, Qt::DashLine));
        painter.drawLine(QLineF(x, area.top(), x, area.bottom()));
    }
    for (std::size_t row = 0; row < table().rows.size(); ++row) {
        const ResultTable::Cell& cell = table().rows[row][column.index];
        const QRectF box = rowIn(area, row);
        const double y = box.center().y();
        if (box.height() >= textSize) {
            write(painter, {panel.left(), box.top(), valueWidth, box.height()}, Qt::AlignRight, cell.text, theme.muted);
        }
        if (cell.interval && cell.interval->defined()) {
            painter.setPen(QPen(blend(theme.surface, theme.accent, 0.45), std::min(3.0, box.height() / 3),
                                Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(QLineF(scale.x(cell.interval->low, area), y, scale.x(cell.interval->high, area), y));
        }
        if (const double value = cell.number.value_or(missing); !isMissing(value)) {
            const double radius = std::min(4.5, box.height() / 2.5);
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme.accent);
            painter.drawEllipse(QPointF(scale.x(value, area), y), radius, radius);
        }
    }
}

void DotPlot::paintPlot(QPainter& painter, const QRectF& plot, const Theme& theme) const {
    QRectF panel(plot.topLeft(), QSizeF(plot.width() / static_cast<double>(columns_.size()), plot.height()));
    for (const Column& column : columns_) {
        paintColumn(painter, panel, column, theme);
        panel.translate(panel.width(), 0);
    }
}

} // namespace droll
