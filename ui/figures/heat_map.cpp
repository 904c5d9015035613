#include "ui/figures/heat_map.h"

#include "core/model/decimals.h"

namespace droll {
namespace {

constexpr double tallestHeading = 110;
constexpr int smallestText = 8;

/// ".19" for 0.193: the form in which most fit.
QString shortNumber(double value) {
    QString text = QString::number(std::round(value * 100) / 100 + 0.0, 'f', 2);
    return withDecimalMark(std::abs(value) < 0.995 ? text.replace("0.", ".") : text.chopped(1));
}

} // namespace

HeatMap::HeatMap(ResultTable table) : Chart(std::move(table)) {
    for (const QString& heading : this->table().columns.mid(1)) {
        longestHeading_ = std::max(longestHeading_, widthOf(heading));
    }
    for (const std::vector<ResultTable::Cell>& row : this->table().rows) {
        for (const ResultTable::Cell& cell : row) {
            lowest_ = std::fmin(lowest_, cell.number.value_or(missing));
            highest_ = std::fmax(highest_, cell.number.value_or(missing));
        }
    }
    constexpr double keySteps = 20;
    lowest_ = std::floor(lowest_ * keySteps) / keySteps;
    highest_ = std::max(std::ceil(highest_ * keySteps), 1.0) / keySteps;
}

double HeatMap::cellWidth(double width) const {
    return width / static_cast<double>(table().columns.size() - 1);
}

double HeatMap::headHeight(double width) const {
    return headingsStand(width) ? std::min(longestHeading_, tallestHeading) + 8 : Chart::headHeight(width);
}

double HeatMap::widest() const {
    return 150.0 * static_cast<double>(table().columns.size() - 1);
}

std::size_t HeatMap::columnAt(double x, const QRectF& plot, std::size_t /*row*/) const {
    return 1 + static_cast<std::size_t>((x - plot.left()) / cellWidth(plot.width()));
}

QColor HeatMap::colourOf(double value, const Theme& theme) const {
    const QColor zero = blend(theme.surface, theme.raised, 0.7);
    // Short of the full colour, so that nearly all cells have text of one colour.
    const double strongest = theme.dark ? 0.55 : 0.7;
    return blend(zero, value < 0 ? theme.warning : theme.accent,
                 strongest * std::abs(value) / std::max(highest_, -lowest_));
}

void HeatMap::paintHeadings(QPainter& painter, const QRectF& plot, const Theme& theme) const {
    const double width = cellWidth(plot.width());
    const auto every = static_cast<qsizetype>(std::ceil(textSize / width));
    for (qsizetype column = 1; column < table().columns.size(); column += every) {
        const double left = plot.left() + static_cast<double>(column - 1) * width;
        if (!headingsStand(plot.width())) {
            write(painter, {left, 0, width, plot.top()}, Qt::AlignHCenter, table().columns[column], theme.text);
            continue;
        }
        painter.save();
        painter.translate(left, plot.top() - 6);
        painter.rotate(-90);
        write(painter, {0, 0, plot.top() - 7, width}, Qt::AlignLeft, table().columns[column], theme.text);
        painter.restore();
    }
}

void HeatMap::paintKey(QPainter& painter, const QRectF& plot, const Theme& theme) const {
    constexpr int steps = 12;
    constexpr double swatch = 10;
    constexpr double labelWidth = 36;
    const double top = plot.bottom() + 12;
    const double left = std::max(plot.right() - steps * swatch - labelWidth, labelWidth);
    for (int step = 0; step < steps; ++step) {
        painter.fillRect(QRectF(std::floor(left) + step * swatch, top, swatch, swatch),
                         colourOf(std::lerp(lowest_, highest_, step / (steps - 1.0)), theme));
    }
    write(painter, {left - labelWidth - 5, top, labelWidth, swatch}, Qt::AlignRight, decimalText(lowest_), theme.muted,
          textSize - 1);
    write(painter, {left + steps * swatch + 5, top, labelWidth, swatch}, Qt::AlignLeft, decimalText(highest_),
          theme.muted, textSize - 1);
}

void HeatMap::paintPlot(QPainter& painter, const QRectF& plot, const Theme& theme) const {
    paintHeadings(painter, plot, theme);
    paintKey(painter, plot, theme);
    const double width = cellWidth(plot.width());
    const double height = rowIn(plot, 0).height();
    const double gap = std::min({1.0, width / 24, height / 12});
    int pixels = textSize;
    while (pixels >= smallestText && (widthOf("-.88", pixels) > width - 1 || pixels + 2 > height)) {
        --pixels;
    }
    for (std::size_t row = 0; row < table().rows.size(); ++row) {
        for (std::size_t column = 1; column < table().rows[row].size(); ++column) {
            const ResultTable::Cell& cell = table().rows[row][column];
            const QRectF box(plot.left() + static_cast<double>(column - 1) * width, rowIn(plot, row).top(), width,
                             height);
            const double value = cell.number.value_or(missing);
            const QColor colour = isMissing(value) ? theme.surface : colourOf(value, theme);
            painter.setPen(Qt::NoPen);
            painter.setBrush(colour);
            painter.drawRoundedRect(box.adjusted(gap, gap, -gap, -gap), 3 * gap, 3 * gap);
            if (pixels >= smallestText) {
                write(painter, box, Qt::AlignHCenter, isMissing(value) ? cell.text : shortNumber(value),
                      isMissing(value) ? theme.muted : textOn(colour), pixels);
            }
        }
    }
}

} // namespace droll
