#include "core/demo/scene.h"

#include "core/demo/face.h"
#include "core/model/text.h"

#include <QPainter>
#include <QPainterPath>

#include <utility>

namespace droll::demo {
namespace {

constexpr QPointF headCentre(480, 168);
constexpr QRect headArea(350, 40, 260, 256);
constexpr double deskTop = 404;
constexpr QRect captionArea(0, 462, Scene::size.width(), 60);

QFont sceneFont(int pixels, QFont::Weight weight) {
    QFont font(QStringList{"Inter", "Segoe UI", "Helvetica Neue", "DejaVu Sans"});
    font.setPixelSize(pixels);
    font.setWeight(weight);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

void fillRounded(QPainter& painter, const QRectF& rect, double radius, const QBrush& brush) {
    QPainterPath path;
    path.addRoundedRect(rect, radius, radius);
    painter.fillPath(path, brush);
}

void fillPolygon(QPainter& painter, const QPolygonF& corners, const QColor& colour) {
    QPainterPath path;
    path.addPolygon(corners);
    painter.fillPath(path, colour);
}

QPainterPath crest(QPointF centre, double radius) {
    QPainterPath shield({0, -1});
    shield.quadTo(0.4, -0.75, 0.8, -0.75);
    shield.cubicTo(0.85, 0.2, 0.6, 0.7, 0, 1);
    shield.cubicTo(-0.6, 0.7, -0.85, 0.2, -0.8, -0.75);
    shield.quadTo(-0.4, -0.75, 0, -1);
    shield.addEllipse(QPointF(0, -0.02), 0.36, 0.36);
    return QTransform::fromTranslate(centre.x(), centre.y()).scale(radius, radius).map(shield);
}

/// The sponsors' wall, with shapes for logos.
void drawWall(QPainter& painter, const Look& look) {
    QRadialGradient light(headCentre, 620);
    light.setColorAt(0, look.club.lighter(132));
    light.setColorAt(1, look.club.darker(150));
    painter.fillRect(QRect({}, Scene::size), light);
    const QColor logo(255, 255, 255, 46);
    for (int row = 0; row < 5; ++row) {
        for (int column = 0; column < 7; ++column) {
            const QPointF centre(48 + 144 * column, 42 + 82 * row);
            fillRounded(painter, {centre - QPointF(64, 33), QSizeF(128, 66)}, 9, QColor(255, 255, 255, 14));
            if ((row + column) % 2 == 0) {
                painter.fillPath(crest(centre, 20), logo);
            } else {
                fillRounded(painter, {centre - QPointF(42, 11), QSizeF(22, 22)}, row % 2 == 0 ? 11 : 5, logo);
                fillRounded(painter, {centre - QPointF(13, 10), QSizeF(55, 8)}, 4, logo);
                fillRounded(painter, {centre - QPointF(13, -3), QSizeF(36, 7)}, 3.5, logo);
            }
        }
    }
}

/// This and what stands on the desk are drawn with x = 0 in the middle of the scene.
void drawBody(QPainter& painter, const Look& look) {
    QPainterPath body({-178, deskTop + 4});
    body.cubicTo(-166, 318, -150, 300, -44, 276);
    body.lineTo(44, 276);
    body.cubicTo(150, 300, 166, 318, 178, deskTop + 4);
    painter.fillPath(body.translated(14, -2), QColor(0, 0, 0, 30));
    painter.fillPath(body, look.jacket);
    fillPolygon(painter, {{{-42, 274}, {42, 274}, {24, deskTop}, {-24, deskTop}}}, look.shirt);
    fillRounded(painter, {-29, 220, 58, 80}, 26, look.skin.darker(116));
    for (const double side : {-1, 1}) {
        if (look.haircut != Hair::Bob) {
            fillPolygon(painter, {{{side * 30, 266}, {side * 44, 280}, {side * 24, 316}, {0, 298}}},
                        look.shirt.darker(108));
        }
        fillPolygon(painter,
                    {{{side * 42, 273}, {side * 76, 310}, {side * 60, 326}, {side * 70, 340}, {side * 22, deskTop}}},
                    look.jacket.lightness() > 128 ? look.jacket.darker(110) : look.jacket.lighter(134));
        painter.setPen(QPen(look.jacket.darker(122), 3, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QPointF(side * 122, 356), QPointF(side * 118, deskTop));
    }
    if (look.haircut == Hair::Swept) {
        fillPolygon(painter, {{{0, 298}, {10, 308}, {5, 320}, {13, deskTop}, {-13, deskTop}, {-5, 320}, {-10, 308}}},
                    look.club);
    }
    painter.fillPath(crest({94, 346}, 13), look.accent);
}

void drawMicrophone(QPainter& painter, double x, double lean, const QColor& foam) {
    const QColor metal(30, 32, 38);
    fillRounded(painter, {x - 26, deskTop + 10, 52, 11}, 5, metal);
    painter.save();
    painter.translate(x, deskTop + 14);
    painter.rotate(lean);
    fillRounded(painter, {-4, -60, 8, 60}, 3, metal);
    fillRounded(painter, {-16, -96, 32, 46}, 15, foam);
    fillRounded(painter, {-9, -88, 6, 18}, 3, QColor(255, 255, 255, 80));
    painter.restore();
}

void drawDesk(QPainter& painter, const Look& look, const QString& name) {
    const double half = Scene::size.width() / 2.0;
    painter.fillRect(QRectF(-half, deskTop, 2 * half, 36), QColor(240, 238, 234));
    painter.fillRect(QRectF(-half, deskTop + 36, 2 * half, 6), look.accent);
    painter.fillRect(QRectF(-half, deskTop + 42, 2 * half, 100), look.club.darker(230));
    for (const double side : {-1, 1}) {
        fillRounded(painter, {side * 122 - 62, deskTop - 22, 124, 42}, 21, look.jacket.darker(106));
        fillRounded(painter, {side * 46 - 30, deskTop - 12, 60, 32}, 16, look.skin.darker(side > 0 ? 100 : 105));
    }
    drawMicrophone(painter, -132, 24, QColor(232, 96, 80));
    drawMicrophone(painter, 168, -22, look.accent);

    const QColor water(196, 224, 240);
    fillRounded(painter, {268, deskTop - 62, 36, 84}, 11, water);
    fillRounded(painter, {278, deskTop - 78, 16, 20}, 4, water);
    fillRounded(painter, {276, deskTop - 86, 20, 11}, 3, Qt::white);
    painter.fillRect(QRectF(268, deskTop - 32, 36, 24), look.accent);

    const QRectF plate(-372, deskTop - 22, 164, 46);
    fillRounded(painter, plate.translated(3, 3), 5, QColor(0, 0, 0, 40));
    fillRounded(painter, plate, 5, Qt::white);
    painter.fillPath(crest({plate.left() + 25, plate.center().y()}, 13), look.club);
    painter.setPen(QColor(40, 44, 56));
    painter.setFont(sceneFont(22, QFont::DemiBold));
    painter.drawText(plate.adjusted(38, 0, 0, 0), Qt::AlignCenter, name);
}

/// Light text on a dark lozenge.
void drawLabel(QPainter& painter, const QString& text, const QRectF& area, Qt::Alignment alignment, const QColor& ink) {
    const QRectF bounds = painter.boundingRect(area, static_cast<int>(alignment), text);
    fillRounded(painter, bounds.adjusted(-14, -6, 14, 6), 9, QColor(10, 12, 18, 170));
    painter.setPen(ink);
    painter.drawText(area, static_cast<int>(alignment), text);
}

} // namespace

Scene::Scene(const Conference& conference) : conference_(conference), room_(size, QImage::Format_RGB32) {
    const Look& look = looks.at(conference.subjectIndex);
    QPainter painter(&room_);
    painter.setRenderHint(QPainter::Antialiasing);
    drawWall(painter, look);
    painter.setFont(sceneFont(17, QFont::DemiBold));
    drawLabel(painter, Tr::tr("simulated"), QRectF(34, 24, 300, 30), Qt::AlignLeft | Qt::AlignTop, Qt::white);
    painter.translate(headCentre.x(), 0);
    drawBody(painter, look);
    drawDesk(painter, look, conference.subject);
    painter.end();
    frame_ = room_;
}

QRect Scene::draw(Time time) {
    QRect changed = headArea;
    QPainter painter(&frame_);
    painter.setRenderHint(QPainter::Antialiasing);
    if (const Line* line = conference_.lineAt(time); std::exchange(captioned_, line) != line) {
        changed |= captionArea;
        painter.drawImage(captionArea, room_, captionArea);
        if (line != nullptr) {
            QFont font = sceneFont(26, QFont::Medium);
            font.setItalic(line->isQuestion);
            painter.setFont(font);
            drawLabel(painter, line->isQuestion ? "Reporter: " + line->text : line->text, captionArea, Qt::AlignCenter,
                      line->isQuestion ? QColor(196, 208, 226) : QColor(Qt::white));
        }
    }
    painter.drawImage(headArea, room_, headArea);
    painter.setClipRect(headArea);
    painter.translate(headCentre);
    drawHead(painter, looks.at(conference_.subjectIndex), expressionAt(conference_, time));
    return changed;
}

} // namespace droll::demo
