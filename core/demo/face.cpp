#include "core/demo/face.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <array>
#include <cmath>

namespace droll::demo {
namespace {

constexpr QColor faceInk(48, 34, 36);
constexpr std::array<double, 2> bothSides{-1, 1};

QPen roundPen(const QColor& colour, double width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPainterPath oval(QPointF centre, double radiusX, double radiusY) {
    QPainterPath path;
    path.addEllipse(centre, radiusX, radiusY);
    return path;
}

QPainterPath bow(QPointF from, QPointF pull, QPointF to) {
    QPainterPath path(from);
    path.quadTo(pull, to);
    return path;
}

/// Cubic curves through the points: the start, then two handles and an end for each.
QPainterPath outline(std::initializer_list<QPointF> points) {
    QPainterPath path(*points.begin());
    for (const QPointF* point = points.begin() + 1; point != points.end(); point += 3) {
        path.cubicTo(point[0], point[1], point[2]);
    }
    path.closeSubpath();
    return path;
}

// clang-format off
void drawSkull(QPainter& painter, const Look& look) {
    if (look.haircut == Hair::Bob) {
        painter.fillPath(outline({{0, -104}, {70, -104}, {96, -50}, {96, 10},
                                  {96, 50}, {104, 92}, {62, 96},
                                  {50, 96}, {40, 92}, {34, 80},
                                  {10, 60}, {-10, 60}, {-34, 80},
                                  {-40, 92}, {-50, 96}, {-62, 96},
                                  {-104, 92}, {-96, 50}, {-96, 10},
                                  {-96, -50}, {-70, -104}, {0, -104}}), look.hair);
    }
    for (const double side : bothSides) {
        painter.fillPath(oval({side * 72, 12}, 12, 18), look.skin.darker(108));
        painter.fillPath(oval({side * 75, 12}, 4.5, 9), look.skin.darker(124));
        if (look.haircut == Hair::Bob) {
            painter.fillPath(oval({side * 75, 34}, 5, 5), look.accent);
        }
    }
    painter.fillPath(outline({{0, -88}, {46, -88}, {72, -58}, {72, -8},
                              {72, 56}, {46, 98}, {0, 98},
                              {-46, 98}, {-72, 56}, {-72, -8},
                              {-72, -58}, {-46, -88}, {0, -88}}), look.skin);
    if (look.hasBeard) {
        painter.fillPath(outline({{-72, 6}, {-74, 70}, {-44, 108}, {0, 108},
                                  {44, 108}, {74, 70}, {72, 6},
                                  {66, 30}, {58, 46}, {42, 46},
                                  {24, 30}, {-24, 30}, {-42, 46},
                                  {-58, 46}, {-66, 30}, {-72, 6}}), look.hair);
    }
}

void drawHair(QPainter& painter, const Look& look) {
    switch (look.haircut) {
    case Hair::Swept:
        painter.fillPath(outline({{-70, 6}, {-84, -30}, {-84, -74}, {-54, -86},
                                  {-40, -116}, {30, -116}, {62, -100},
                                  {60, -96}, {58, -92}, {56, -88},
                                  {84, -72}, {82, -28}, {70, 6},
                                  {66, -14}, {64, -34}, {52, -52},
                                  {20, -44}, {-20, -48}, {-46, -60},
                                  {-62, -44}, {-66, -16}, {-70, 6}}), look.hair);
        painter.strokePath(bow({-38, -82}, {-4, -102}, {36, -94}), roundPen(look.hair.lighter(135), 4));
        break;
    case Hair::Bob:
        painter.fillPath(outline({{-76, 14}, {-90, -60}, {-50, -98}, {0, -98},
                                  {50, -98}, {90, -60}, {76, 14},
                                  {68, -16}, {54, -48}, {28, -66},
                                  {6, -44}, {-30, -44}, {-56, -36},
                                  {-66, -26}, {-70, -6}, {-76, 14}}), look.hair);
        painter.strokePath(bow({-60, -62}, {-36, -90}, {6, -88}), roundPen(look.hair.lighter(170), 4));
        break;
    case Hair::Balding:
        for (const double side : bothSides) {
            painter.fillPath(outline({{side * 70, 10}, {side * 84, -20}, {side * 82, -58}, {side * 52, -72},
                                      {side * 60, -48}, {side * 64, -20}, {side * 70, 10}}), look.hair);
        }
        painter.strokePath(bow({-30, -70}, {-14, -80}, {6, -78}), roundPen(look.skin.lighter(110), 6));
        break;
    }
}
// clang-format on

void drawEye(QPainter& painter, const Look& look, const Expression& face, double side) {
    const QPointF centre(side * 29, 0);
    const QPointF left = centre - QPointF(15, -1);
    const QPointF right = centre + QPointF(15, 1);
    if (face.lidsDown > 0.8) {
        painter.strokePath(bow(left, centre + QPointF(0, 9), right), roundPen(faceInk, 3));
        return;
    }
    const QPointF lid = centre + QPointF(0, -23 + 26 * face.lidsDown - 2 * face.browsUp);
    QPainterPath white = bow(left, lid, right);
    white.quadTo(centre + QPointF(0, 17 - 9 * face.smile), left);
    painter.fillPath(white, QColor(252, 250, 246));
    const QPointF pupil = centre + QPointF(5 * face.gazeX, 3 * face.gazeY - 1.5);
    painter.fillPath(white.intersected(oval(pupil, 7.5, 7.5)), look.eyes);
    painter.fillPath(white.intersected(oval(pupil, 4.2, 4.2)), faceInk);
    painter.fillPath(oval(pupil + QPointF(2.5, -1.5), 1.8, 1.8), Qt::white);
    painter.strokePath(bow(left, lid, right), roundPen(faceInk, look.haircut == Hair::Bob ? 3.4 : 2.4));
}

void drawBrow(QPainter& painter, const Look& look, const Expression& face, double side) {
    const double lift = 7 * face.browsUp + (side > 0 ? 10 : -1) * face.smirk;
    const QPointF inner(side * 14, -23 - lift - 8 * face.browsWorried);
    const QPointF outer(side * 46, -21 - lift + 3 * face.browsWorried);
    const QPointF pull(side * 31, -30 - lift + 2 * std::abs(face.browsWorried));
    painter.strokePath(bow(inner, pull, outer), roundPen(look.hair.darker(125), look.haircut == Hair::Bob ? 4 : 6));
}

void drawMouth(QPainter& painter, const Look& look, const Expression& face) {
    constexpr double level = 58;
    const double open = std::min(face.mouthOpen, 1.0);
    const double halfWidth = 19 + 13 * face.smile - 3 * open;
    const QPointF left(-halfWidth + 5 * face.smirk, level - 9 * face.smile + 2 * face.smirk);
    const QPointF right(halfWidth + 6 * face.smirk, level - 9 * face.smile - 11 * face.smirk);
    const double upper = level + (7 - 7 * open) * face.smile + 3 * face.smirk - 3 * open;
    const double lower = upper + 27 * open + 7 * face.smile;
    QPainterPath mouth(left);
    mouth.cubicTo(left.x() / 2, upper, right.x() / 2, upper, right.x(), right.y());
    mouth.cubicTo(right.x() * 0.7, lower, left.x() * 0.7, lower, left.x(), left.y());
    if (lower - upper > 3) {
        painter.fillPath(mouth, QColor(96, 32, 42));
        painter.fillPath(mouth.intersected(oval({0, upper + 24}, 16, 12)), QColor(222, 110, 112));
        painter.fillPath(mouth.intersected(oval({0, upper - 14}, 44, 19)), QColor(252, 250, 246));
    }
    painter.strokePath(mouth, roundPen(look.haircut == Hair::Bob ? QColor(150, 58, 66) : QColor(150, 80, 72), 3));
}

void drawGlasses(QPainter& painter) {
    QPainterPath frame = bow({-8, -4}, {0, -9}, {8, -4});
    for (const double side : bothSides) {
        frame.addRoundedRect(QRectF(side * 31 - 23, -17, 46, 34), 13, 13);
        frame.addPath(bow({side * 54, -5}, {side * 62, -7}, {side * 69, -5}));
    }
    painter.strokePath(frame, roundPen(faceInk, 3));
}

} // namespace

void drawHead(QPainter& painter, const Look& look, const Expression& expression) {
    constexpr QPointF neck(0, 90);
    painter.save();
    painter.translate(neck + QPointF(3 * expression.turn, -2 * expression.chinUp));
    painter.rotate(expression.tilt);
    painter.translate(-neck);
    drawSkull(painter, look);
    drawHair(painter, look);
    // Shifting the features within the skull reads as a turn of the head.
    painter.translate(5 * expression.turn, -3 * expression.chinUp);
    for (const double side : bothSides) {
        const QColor cheek(232, 96, 92, 26 + static_cast<int>(70 * std::clamp(expression.blush, 0.0, 1.0)));
        painter.fillPath(oval({side * 44, 29 - 3 * expression.smile}, 14, 9), cheek);
        drawEye(painter, look, expression, side);
        drawBrow(painter, look, expression, side);
    }
    painter.strokePath(bow({-9, 30}, {0, 39}, {9, 30}), roundPen(look.skin.darker(135), 3.5));
    drawMouth(painter, look, expression);
    if (look.hasGlasses) {
        drawGlasses(painter);
    }
    painter.restore();
}

} // namespace droll::demo
