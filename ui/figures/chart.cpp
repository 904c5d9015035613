#include "ui/figures/chart.h"

#include "core/model/decimals.h"
#include "core/model/text.h"

#include <QGuiApplication>

namespace droll {
namespace {

constexpr double nameGap = 10;

} // namespace

Chart::Scale::Scale(double lowest, double highest, int mostSteps) {
    const double span = highest > lowest ? highest - lowest : 1;
    const double rough = span / std::max(mostSteps, 1);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    constexpr std::array factors{1.0, 2.0, 5.0, 10.0};
    step = power * *std::ranges::find_if(factors, [&](double f) { return f * power * (1 + 1e-9) >= rough; });
    low = step * std::floor(lowest / step + 1e-9);
    high = step * std::ceil((lowest + span) / step - 1e-9);
}

double Chart::Scale::x(double value, const QRectF& area) const {
    return area.left() + std::clamp((value - low) / (high - low), 0.0, 1.0) * area.width();
}

QFont Chart::fontOf(int pixels) {
    QFont font = QGuiApplication::font();
    font.setPixelSize(pixels);
    // Hinted widths are whole pixels of one device, which spaces letters unevenly on paper.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

double Chart::widthOf(const QString& text, int pixels) {
    return QFontMetricsF(fontOf(pixels)).horizontalAdvance(text);
}

void Chart::write(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text,
                  const QColor& colour, int pixels) {
    const QFont font = fontOf(pixels);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                     QFontMetricsF(font).elidedText(text, Qt::ElideMiddle, box.width() + 1));
}

void Chart::paintScale(QPainter& painter, const QRectF& area, const Scale& scale, const Theme& theme,
                       const QString& unit) {
    for (int tick = qRound(scale.low / scale.step); tick <= qRound(scale.high / scale.step); ++tick) {
        const double x = scale.x(tick * scale.step, area);
        painter.fillRect(QRectF(std::floor(x), area.top(), 1, area.height()),
                         tick == 0 ? theme.line : blend(theme.surface, theme.line, 0.5));
        write(painter, {x - 30, area.bottom() + 4, 60, 18}, Qt::AlignHCenter, decimalText(tick * scale.step) + unit,
              theme.muted, textSize - 1);
    }
}

QRectF Chart::plotIn(QSize size) const {
    double names = 0;
    for (const std::vector<ResultTable::Cell>& row : table_.rows) {
        names = std::max(names, widthOf(row[0].text));
    }
    const double left = std::ceil(std::min(names, size.width() / 4.0) + nameGap + 2);
    const double width = std::clamp(size.width() - left - 2, 1.0, widest());
    const double head = std::ceil(headHeight(width));
    return {left, head, width, size.height() - head - footHeight};
}

int Chart::heightFor(int width) const {
    const std::size_t rows = table_.rows.size();
    const std::size_t rowHeight = rows <= 5 ? 34 : (rows <= 16 ? 26 : 20);
    return qRound(plotIn({width, 0}).top() + static_cast<double>(rows * rowHeight) + footHeight);
}

QRectF Chart::rowIn(const QRectF& plot, std::size_t row) const {
    const double height = plot.height() / static_cast<double>(table_.rows.size());
    return {plot.left(), plot.top() + static_cast<double>(row) * height, plot.width(), height};
}

void Chart::paint(QPainter& painter, QSize size, const Theme& theme) const {
    const QRectF plot = plotIn(size);
    if (table_.rows.empty() || plot.height() <= 0) {
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const auto every = static_cast<std::size_t>(std::ceil(textSize / rowIn(plot, 0).height()));
    for (std::size_t row = 0; row < table_.rows.size(); row += every) {
        const QRectF box = rowIn(plot, row);
        write(painter, {0, box.top(), plot.left() - nameGap, box.height()}, Qt::AlignRight, table_.rows[row][0].text,
              theme.text);
    }
    paintPlot(painter, plot, theme);
    painter.restore();
}

std::optional<Chart::Place> Chart::placeAt(QPointF position, QSize size) const {
    const QRectF plot = plotIn(size);
    if (table_.rows.empty() || !plot.contains(position)) {
        return std::nullopt;
    }
    const std::size_t row = std::min(static_cast<std::size_t>((position.y() - plot.top()) / rowIn(plot, 0).height()),
                                     table_.rows.size() - 1);
    return Place{row, std::min(columnAt(position.x(), plot, row), table_.rows[row].size() - 1)};
}

std::vector<std::pair<Chart::Place, QRect>> Chart::placesIn(std::size_t row, QSize size) const {
    const QRectF plot = plotIn(size);
    const QRect line = rowIn(plot, row).toRect();
    std::vector<std::pair<Place, QRect>> places;
    for (int x = line.left(); x <= line.right(); ++x) {
        const std::size_t column = std::min(columnAt(x + 0.5, plot, row), table_.rows[row].size() - 1);
        if (places.empty() || places.back().first.column != column) {
            places.emplace_back(Place{row, column}, QRect(x, line.top(), 1, line.height()));
        }
        places.back().second.setRight(x);
    }
    return places;
}

QString Chart::describe(Place place) const {
    const ResultTable::Cell& cell = table_.rows[place.row][place.column];
    QStringList lines{table_.rows[place.row][0].text + " · " + table_.columns[static_cast<qsizetype>(place.column)],
                      cell.text, cell.remark()};
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace droll
