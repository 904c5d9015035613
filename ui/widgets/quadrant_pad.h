#pragma once

#include "core/model/scheme.h"

#include <QWidget>

#include <vector>

namespace droll {

/// The scheme's plane, or its one axis, with ratings on it. It only shows; a subclass or an event filter can turn the
/// pointer into a rating with pointAt.
class QuadrantPad : public QWidget {
    Q_OBJECT

public:
    explicit QuadrantPad(QWidget* parent = nullptr);

    void setScheme(const Scheme& scheme);
    /// The large dot: the live stick or the gold standard. Its quadrant lights up. Missing hides it.
    void setMain(const Point& point);
    /// A short line behind the large dot, oldest point first.
    void setTrail(std::vector<Point> trail);
    struct Dot {
        std::vector<Point> trail; ///< It is at the last point.
        QColor colour = {};       ///< With a colour it is a ring, as for a model.
    };
    /// Small dots, such as the raters.
    void setOthers(std::vector<Dot> dots);

    /// The rating under a position of the widget, clamped to −1..1.
    [[nodiscard]] Point pointAt(QPointF position) const;
    [[nodiscard]] QPointF positionOf(const Point& point) const;

    [[nodiscard]] QSize sizeHint() const override { return {280, 280}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {200, 160}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] bool isPlane() const { return scheme_.dimensions.size() > 1; }
    [[nodiscard]] QRectF field() const;
    void paintField(QPainter& painter) const;
    void paintPoles(QPainter& painter) const;
    void paintTrail(QPainter& painter, const std::vector<Point>& trail, double width, double opacity) const;

    Scheme scheme_ = Scheme::humor();
    Point main_ = missingPoint;
    std::vector<Point> trail_;
    std::vector<Dot> others_;
};

} // namespace droll
