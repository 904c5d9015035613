#include "ui/figures/style_bars.h"

namespace droll {
namespace {

constexpr double totalWidth = 56;

QRectF barArea(const QRectF& plot) {
    return plot.adjusted(0, 0, -totalWidth, 0);
}

} // namespace

Chart::Scale StyleBars::percentScale() const {
    double longest = 0;
    for (const std::vector<ResultTable::Cell>& row : table().rows) {
        longest = std::fmax(longest, row.back().number.value_or(missing));
    }
    return {0, 100 * longest, 8};
}

std::vector<QRectF> StyleBars::segments(const QRectF& plot, std::size_t row, const Scale& scale) const {
    const QRectF line = rowIn(barArea(plot), row);
    const std::vector<ResultTable::Cell>& cells = table().rows[row];
    std::vector<QRectF> boxes;
    double percent = 0;
    for (std::size_t column = 1; column + 1 < cells.size(); ++column) {
        const double left = scale.x(percent, line);
        percent += 100 * cells[column].number.value_or(missing);
        if (!isMissing(percent)) {
            boxes.emplace_back(left, line.top() + 0.15 * line.height(), scale.x(percent, line) - left,
                               0.7 * line.height());
        }
    }
    return boxes;
}

std::size_t StyleBars::columnAt(double x, const QRectF& plot, std::size_t row) const {
    const std::vector<QRectF> boxes = segments(plot, row, percentScale());
    return 1 + std::ranges::count_if(boxes, [x](const QRectF& box) { return box.right() < x; });
}

void StyleBars::paintPlot(QPainter& painter, const QRectF& plot, const Theme& theme) const {
    const Scale scale = percentScale();
    paintScale(painter, barArea(plot), scale, theme, " %");
    const QStringList names = table().columns.mid(1, table().columns.size() - 2);
    double wanted = 0;
    for (const QString& name : names) {
        wanted += widthOf(name);
    }
    constexpr double swatchAndGaps = 30;
    const double squeeze = std::min(1.0, (plot.width() - swatchAndGaps * static_cast<double>(names.size())) / wanted);
    double left = plot.left();
    for (int style = 0; const QString& name : names) {
        painter.fillRect(QRectF(left, 6, 10, 10), styleColour(static_cast<Style>(style++)));
        write(painter, {left + 15, 2, squeeze * widthOf(name), 18}, Qt::AlignLeft, name, theme.text);
        left += std::round(squeeze * widthOf(name) + swatchAndGaps);
    }
    for (std::size_t row = 0; row < table().rows.size(); ++row) {
        double end = plot.left();
        for (int style = 0; const QRectF& box : segments(plot, row, scale)) {
            painter.fillRect(box, styleColour(static_cast<Style>(style++)));
            end = box.right();
        }
        if (const QRectF line = rowIn(plot, row); line.height() >= textSize) {
            write(painter, {end + 6, line.top(), totalWidth - 6, line.height()}, Qt::AlignLeft,
                  table().rows[row].back().text, theme.muted);
        }
    }
}

} // namespace droll
