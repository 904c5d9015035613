#include "ui/figures/threshold_figures.h"

#include "core/model/scheme_words.h"

namespace droll {
namespace {

void spanZeroToOne(QCPAxis& axis, const QString& label) {
    const auto ticker = QSharedPointer<QCPAxisTickerFixed>::create();
    ticker->setTickStep(0.25);
    axis.setTicker(ticker);
    axis.setRange(0, 1.02);
    axis.setLabel(label);
}

} // namespace

CurveFigure::CurveFigure(Kind kind, QWidget* parent)
    : Figure(kind == Kind::Roc ? Tr::tr("ROC curve") : Tr::tr("Precision and recall"), parent), kind_(kind),
      chance_(new QCPItemLine(this)), dot_(new QCPItemTracer(this)) {
    spanZeroToOne(*xAxis, kind == Kind::Roc ? Tr::tr("False-alarm rate") : Tr::tr("Recall"));
    spanZeroToOne(*yAxis, kind == Kind::Roc ? Tr::tr("Recall") : Tr::tr("Precision"));
    axisRect()->insetLayout()->setInsetAlignment(0, Qt::AlignRight | Qt::AlignBottom);
    legend->setIconSize(14, 10);
    dot_->setStyle(QCPItemTracer::tsCircle);
    dot_->setSize(10);
    dot_->setLayer("axes");
    dot_->setClipToAxisRect(false);
    clearCurves();
    CurveFigure::restyle();
}

QPointF CurveFigure::pointOf(const Confusion& confusion) const {
    return kind_ == Kind::Roc ? QPointF(confusion.falseAlarmRate(), confusion.recall())
                              : QPointF(confusion.recall(), confusion.precision());
}

void CurveFigure::clearCurves() {
    clearPlottables();
    chance_->setVisible(false);
    dot_->setVisible(false);
    legend->setVisible(false);
    replot(rpQueuedReplot);
}

void CurveFigure::addCurve(const QString& model, const QColor& colour, const ThresholdCurve& curve) {
    const bool first = plottableCount() == 0;
    auto* line = new QCPCurve(xAxis, yAxis);
    line->setName(fontMetrics().elidedText(model, Qt::ElideMiddle, 150));
    line->setPen(first ? QPen(colour, 2.2) : QPen(withAlpha(colour, 0.75), 1.2));
    legend->setVisible(kind_ == Kind::Roc);
    // A longer legend would cover the curves. The first keeps its name, and the list of models has all the colours.
    constexpr int mostNamed = 3;
    for (int index = 1; plottableCount() > mostNamed && index < plottableCount(); ++index) {
        plottable(index)->removeFromLegend();
    }
    replot(rpQueuedReplot);
    if (curve.empty() || curve.back().positives == 0 || curve.back().negatives == 0) {
        return;
    }
    // A tie is a straight line in ROC space. Precision cannot be interpolated so, and is drawn in steps.
    constexpr double finestMove = 0.002;
    QPointF last(0, kind_ == Kind::Roc ? 0 : curve.front().precision());
    line->addData(last.x(), last.y());
    for (const Confusion& confusion : curve) {
        const QPointF point = pointOf(confusion);
        if ((point - last).manhattanLength() < finestMove && &confusion != &curve.back()) {
            continue;
        }
        if (kind_ == Kind::PrecisionRecall) {
            line->addData(last.x(), point.y());
        }
        line->addData(point.x(), point.y());
        last = point;
    }
    if (first) {
        chance_->start->setCoords(0, kind_ == Kind::Roc ? 0 : last.y());
        chance_->end->setCoords(last);
        chance_->setVisible(true);
        dot_->setBrush(colour);
    }
}

void CurveFigure::markThreshold(const Confusion& confusion) {
    const QPointF point = pointOf(confusion);
    dot_->setVisible(chance_->visible() && !isMissing(point.x() + point.y()));
    dot_->position->setCoords(point);
    replot(rpQueuedReplot);
}

void CurveFigure::restyle() {
    Figure::restyle();
    chance_->setPen(QPen(theme().muted, 1, Qt::DashLine));
    dot_->setPen(QPen(theme().text, 1.5));
}

StyleRecallFigure::StyleRecallFigure(QWidget* parent) : Figure(Tr::tr("Recall by style"), parent) {
    spanZeroToOne(*xAxis, accessibleName());
    for (QCPAxis* axis : {yAxis, yAxis2}) {
        axis->setVisible(true);
        axis->setRangeReversed(true);
        axis->setTickLength(0);
        axis->setNumberFormat("g");
        axis->grid()->setVisible(false);
    }
    StyleRecallFigure::restyle();
}

void StyleRecallFigure::showRecall(const Scheme& scheme, const std::array<Confusion, 5>& byStyle) {
    clearPlottables();
    const auto names = QSharedPointer<QCPAxisTickerText>::create();
    const auto counts = QSharedPointer<QCPAxisTickerText>::create();
    for (std::size_t index = 0; index < byStyle.size(); ++index) {
        const Confusion& confusion = byStyle[index];
        if (confusion.positives == 0) {
            continue;
        }
        const double position = plottableCount();
        auto* bar = new QCPBars(yAxis, xAxis);
        bar->setPen(Qt::NoPen);
        bar->setBrush(styleColour(static_cast<Style>(index)));
        bar->setWidth(0.62);
        bar->addData(position, confusion.recall());
        names->addTick(position, shownName(scheme.styleName(static_cast<Style>(index))));
        counts->addTick(position, Tr::tr("%1 of %2").arg(percentText(confusion.recall())).arg(confusion.positives));
    }
    yAxis->setTicker(names);
    yAxis2->setTicker(counts);
    for (QCPAxis* axis : {yAxis, yAxis2}) {
        axis->setRange(-0.6, std::max(1, plottableCount()) - 0.4);
    }
    replot(rpQueuedReplot);
}

void StyleRecallFigure::restyle() {
    Figure::restyle();
    yAxis2->setBasePen(Qt::NoPen);
}

} // namespace droll
