#pragma once

#include "ui/widgets/figure.h"

namespace droll {

/// A figure of a text model's reasons, which paints itself. Lengths are logical pixels.
class ReasonFigure : public Figure {
    Q_OBJECT

public:
    explicit ReasonFigure(const QString& name);

    virtual void drawWithin(QPainter& painter, const QRectF& area) const = 0;

protected:
    static constexpr int textSize = 12;

    /// From blue at 0 through purple to red at 1, which stay distinct under colour blindness. Grey for missing.
    [[nodiscard]] QColor heat(double share) const;
    /// On one line, shortened to fit.
    static void write(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text,
                      const QColor& colour);
    [[nodiscard]] static QString signedText(double push);
    /// Leaves the wheel to the page around it.
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace droll
