#pragma once

#include "core/analysis/thresholds.h"
#include "ui/widgets/figure.h"

namespace droll {

/// The ROC or precision-recall curves of some models, with chance dashed.
class CurveFigure : public Figure {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Roc, PrecisionRecall };

    explicit CurveFigure(Kind kind, QWidget* parent = nullptr);

    void clearCurves();
    /// The first is drawn bold, and decides the chance level of precision.
    void addCurve(const QString& model, const QColor& colour, const ThresholdCurve& curve);
    /// Puts a dot on the first curve.
    void markThreshold(const Confusion& confusion);

protected:
    void restyle() override;

private:
    [[nodiscard]] QPointF pointOf(const Confusion& confusion) const;

    Kind kind_;
    QCPItemLine* chance_;
    QCPItemTracer* dot_;
};

/// A bar for each style that has scored windows: the share of them that the model gets right.
class StyleRecallFigure : public Figure {
    Q_OBJECT

public:
    explicit StyleRecallFigure(QWidget* parent = nullptr);

    /// As recallByStyle gives it.
    void showRecall(const Scheme& scheme, const std::array<Confusion, 5>& byStyle);

protected:
    void restyle() override;
};

} // namespace droll
