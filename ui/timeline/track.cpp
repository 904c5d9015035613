#include "ui/timeline/track.h"

#include <QPainter>

namespace droll {

double TrackView::xOf(Time time) const {
    return area.left() + area.width() * toSeconds(time - range.start) / toSeconds(range.length());
}

Time TrackView::timeAt(double x) const {
    return range.start + fromSeconds((x - area.left()) / area.width() * toSeconds(range.length()));
}

QRectF TrackView::rectOf(TimeRange span) const {
    constexpr double overhang = 10;
    const auto near = [&](Time time) { return std::clamp(xOf(time), area.left() - overhang, area.right() + overhang); };
    return {near(span.start), 1.0 * area.top(), std::max(1.0, near(span.end) - near(span.start)), 1.0 * area.height()};
}

std::vector<Envelope> envelopes(const Trace& trace, std::size_t dimension, TimeRange range, int columns) {
    std::vector<Envelope> result(std::max(columns, 0));
    std::vector<double> strengths(result.size(), -1);
    const std::span<const Trace::Step> steps = trace.steps();
    const double perMicrosecond = columns / static_cast<double>(range.length().count());
    const auto columnOf = [&](Time time) {
        return static_cast<int>(
            std::clamp(static_cast<double>((time - range.start).count()) * perMicrosecond, 0.0, 1.0 * columns));
    };
    const auto after = std::ranges::upper_bound(steps, range.start, {}, &Trace::Step::start);
    for (auto i = static_cast<std::size_t>(std::max<std::ptrdiff_t>(after - steps.begin() - 1, 0));
         i + 1 < steps.size() && steps[i].start < range.end; ++i) {
        const Point& point = steps[i].value;
        if (isMissing(point)) {
            continue;
        }
        const double value = point[dimension];
        const double strength =
            (isMissing(point[0]) ? 0 : point[0] * point[0]) + (isMissing(point[1]) ? 0 : point[1] * point[1]);
        const int first = columnOf(steps[i].start);
        const int past = std::min(columns, std::max(first + 1, columnOf(steps[i + 1].start)));
        for (int column = first; column < past; ++column) {
            Envelope& envelope = result[column];
            if (!isMissing(value)) {
                envelope.low = envelope.low < value ? envelope.low : value;
                envelope.high = envelope.high > value ? envelope.high : value;
            }
            if (strength > strengths[column]) {
                strengths[column] = strength;
                envelope.strongest = point;
            }
        }
    }
    return result;
}

void Track::paintGutter(QPainter& painter, const TrackView& view) const {
    paintGutterText(painter, view.gutter, title_, view.theme.muted);
}

void Track::paintGutterText(QPainter& painter, const QRectF& place, const QString& text, const QColor& colour) {
    painter.setPen(colour);
    painter.drawText(place, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideMiddle, static_cast<int>(place.width())));
}

void Track::paintGutterLines(QPainter& painter, const TrackView& view, const QString& name, const QString& detail) {
    const QRectF upper = QRectF(view.gutter).translated(0, -painter.fontMetrics().height() / 2.0 + 1);
    paintGutterText(painter, upper, name, view.theme.text);
    paintGutterText(painter, upper.translated(0, painter.fontMetrics().height() - 2), detail, view.theme.muted);
}

QString Track::describe(const TrackView& /*view*/, QPointF /*position*/) const {
    return {};
}

Track::Drag Track::dragAt(const TrackView& /*view*/, QPointF /*position*/) {
    return {};
}

void hatch(QPainter& painter, const QRectF& place, const Theme& theme) {
    painter.fillRect(place, QBrush(withAlpha(theme.muted, 0.55), Qt::BDiagPattern));
}

} // namespace droll
