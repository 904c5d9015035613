#include "ui/text/reason_figure.h"

#include "core/model/decimals.h"

namespace droll {
namespace {

class ReasonLayer : public QCPLayerable {
public:
    ReasonLayer(ReasonFigure& figure, int textSize) : QCPLayerable(&figure), figure_(figure), textSize_(textSize) {
        setParent(&figure);
    }

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override {
        painter->setRenderHint(QPainter::Antialiasing);
    }
    void draw(QCPPainter* painter) override {
        QFont font = figure_.font();
        font.setPixelSize(textSize_);
        painter->setFont(font);
        figure_.drawWithin(*painter, QRectF(figure_.viewport()).adjusted(6, 4, -6, -4));
    }

private:
    const ReasonFigure& figure_;
    int textSize_;
};

} // namespace

ReasonFigure::ReasonFigure(const QString& name) : Figure(name) {
    plotLayout()->clear();
    new ReasonLayer(*this, textSize);
    setMinimumSize(200, 110);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QColor ReasonFigure::heat(double share) const {
    return isMissing(share) ? withAlpha(theme().muted, 0.6) : blend({40, 140, 240}, {240, 60, 110}, share);
}

void ReasonFigure::write(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text,
                         const QColor& colour) {
    painter.setPen(colour);
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                     QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, box.width()));
}

QString ReasonFigure::signedText(double push) {
    return withDecimalMark(QString::asprintf("%+.2f", push)).replace('-', QChar(0x2212));
}

} // namespace droll
