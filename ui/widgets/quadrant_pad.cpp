#include "ui/widgets/quadrant_pad.h"

#include "core/model/scheme_words.h"
#include "core/model/text.h"
#include "ui/widgets/accessible.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace droll {

namespace {

/// The font, or a smaller one in which each word of the quadrants' names has room.
QFont fontThatFits(QFont font, const Scheme& scheme, double width) {
    constexpr double smallestShare = 0.75;
    double widest = 1;
    for (const QString& name : scheme.quadrants) {
        for (const QString& word : shownName(name).replace('-', "- ").split(' ')) {
            widest = std::max(widest, QFontMetricsF(font).horizontalAdvance(word));
        }
    }
    font.setPointSizeF(font.pointSizeF() * std::clamp(width / widest, smallestShare, 1.0));
    return font;
}

} // namespace

QuadrantPad::QuadrantPad(QWidget* parent) : QWidget(parent) {
    describeAs(*this, QAccessible::Indicator, [this] {
        QStringList parts;
        for (std::size_t d = 0; d < scheme_.dimensions.size(); ++d) {
            parts << shownName(scheme_.dimensions[d].name) + ' ' + coefficientText(main_[d]);
        }
        if (isPlane() && styleOf(main_) != Style::Unclear) {
            parts << shownName(scheme_.styleName(styleOf(main_)));
        }
        return parts.join("; ");
    });
    setAccessibleName(Tr::tr("Quadrant pad"));
}

void QuadrantPad::setScheme(const Scheme& scheme) {
    scheme_ = scheme;
    update();
}

void QuadrantPad::setMain(const Point& point) {
    main_ = point;
    update();
}

void QuadrantPad::setTrail(std::vector<Point> trail) {
    trail_ = std::move(trail);
    update();
}

void QuadrantPad::setOthers(std::vector<Dot> dots) {
    others_ = std::move(dots);
    update();
}

QRectF QuadrantPad::field() const {
    const double margin = fontMetrics().height() + 5;
    const double side = std::max(10.0, (isPlane() ? std::min(width(), height()) : width()) - 2 * margin);
    QRectF field(0, 0, side, isPlane() ? side : 56);
    field.moveCenter(QRectF(rect()).center());
    return field;
}

Point QuadrantPad::pointAt(QPointF position) const {
    const QRectF area = field();
    const QPointF offset = position - area.center();
    return {std::clamp(2 * offset.x() / area.width(), -1.0, 1.0),
            isPlane() ? std::clamp(-2 * offset.y() / area.height(), -1.0, 1.0) : missing};
}

QPointF QuadrantPad::positionOf(const Point& point) const {
    const auto onField = [](double value) { return isMissing(value) ? 0 : std::clamp(value, -1.0, 1.0); };
    const QRectF area = field();
    return area.center() +
           QPointF(onField(point[0]) * area.width(), isPlane() ? -onField(point[1]) * area.height() : 0) / 2;
}

void QuadrantPad::paintField(QPainter& painter) const {
    const Theme& theme = Theme::current();
    const QRectF area = field();
    QPainterPath outline;
    outline.addRoundedRect(area, 10, 10);
    painter.fillPath(outline, theme.surface);
    painter.setClipPath(outline);
    const std::vector<Point> corners = isPlane() ? std::vector<Point>{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}
                                                 : std::vector<Point>{{1, missing}, {-1, missing}};
    const QFont usual = painter.font();
    painter.setFont(fontThatFits(usual, scheme_, area.width() / 2 - 8));
    const Point shown{main_[0], isPlane() ? main_[1] : missing};
    for (const Point& corner : corners) {
        QRectF part = QRectF(area.center(), positionOf(corner)).normalized();
        if (!isPlane()) {
            part.adjust(0, -area.height() / 2, 0, area.height() / 2);
        }
        const bool lit = ratingColour(shown) == ratingColour(corner);
        painter.fillRect(part, withAlpha(ratingColour(corner), lit ? 0.42 : 0.14));
        if (isPlane()) {
            painter.setPen(lit ? theme.text : theme.muted);
            painter.drawText(part.adjusted(3, 7, -3, -7),
                             (corner[1] > 0 ? Qt::AlignTop : Qt::AlignBottom) | Qt::AlignHCenter | Qt::TextWordWrap,
                             shownName(scheme_.quadrants[static_cast<std::size_t>(styleOf(corner))]));
        }
    }
    painter.setFont(usual);
    painter.setClipping(false);
    painter.setPen(withAlpha(theme.muted, 0.5));
    painter.drawLine(QPointF(area.center().x(), area.top()), QPointF(area.center().x(), area.bottom()));
    painter.drawLine(QPointF(area.left(), area.center().y()), QPointF(area.right(), area.center().y()));
    painter.strokePath(outline, theme.line);
}

void QuadrantPad::paintPoles(QPainter& painter) const {
    const auto pole = [&](std::size_t d, bool high) {
        const Dimension& dimension = scheme_.dimensions[d];
        const QString& own = high ? dimension.highPole : dimension.lowPole;
        return own.isEmpty() ? shownName(dimension.name) + (high ? " +" : " −") : shownName(own);
    };
    const QRectF area = field();
    const double line = fontMetrics().height() + 4;
    const QRectF above(-area.width() / 2, -area.height() / 2 - line, area.width(), line);
    const QRectF below = above.translated(0, area.height() + line);
    painter.save();
    painter.setPen(Theme::current().muted);
    painter.translate(area.center());
    if (isPlane()) {
        painter.drawText(above, Qt::AlignCenter, pole(1, true));
        painter.drawText(below, Qt::AlignCenter, pole(1, false));
        painter.rotate(90);
        painter.drawText(above, Qt::AlignCenter, pole(0, true));
        painter.rotate(180);
        painter.drawText(above, Qt::AlignCenter, pole(0, false));
    } else {
        painter.drawText(above, Qt::AlignCenter, shownName(scheme_.dimensions[0].name));
        painter.drawText(below, Qt::AlignLeft | Qt::AlignVCenter, pole(0, false));
        painter.drawText(below, Qt::AlignRight | Qt::AlignVCenter, pole(0, true));
    }
    painter.restore();
}

void QuadrantPad::paintTrail(QPainter& painter, const std::vector<Point>& trail, double width, double opacity) const {
    for (std::size_t i = 1; i < trail.size(); ++i) {
        if (!isMissing(trail[i - 1]) && !isMissing(trail[i]) && positionOf(trail[i - 1]) != positionOf(trail[i])) {
            const double freshness = static_cast<double>(i) / static_cast<double>(trail.size());
            painter.setPen(
                QPen(withAlpha(Theme::current().text, opacity * freshness), width, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(positionOf(trail[i - 1]), positionOf(trail[i]));
        }
    }
}

void QuadrantPad::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    painter.setFont(small);
    paintField(painter);
    paintPoles(painter);

    for (const Dot& dot : others_) {
        paintTrail(painter, dot.trail, 1, 0.25);
        if (!isMissing(dot.trail.back())) {
            const bool ring = dot.colour.isValid();
            painter.setPen(ring ? QPen(dot.colour, 3) : QPen(theme.surface, 1));
            painter.setBrush(ring ? QBrush() : withAlpha(theme.text, 0.55));
            painter.drawEllipse(positionOf(dot.trail.back()), ring ? 7 : 4, ring ? 7 : 4);
        }
    }
    paintTrail(painter, trail_, 2, 0.6);
    if (!isMissing(main_)) {
        painter.setPen(QPen(theme.text, 2));
        painter.setBrush(ratingColour({main_[0], isPlane() ? main_[1] : missing}));
        painter.drawEllipse(positionOf(main_), 8, 8);
    }
}

} // namespace droll
