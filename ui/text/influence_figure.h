#pragma once

#include "core/runs/explanation.h"
#include "ui/text/reason_figure.h"

namespace droll {

/// The SHAP summary: for features a dot per sentence, coloured by the feature's value; for words a bar each.
class InfluenceFigure : public ReasonFigure {
    Q_OBJECT

public:
    InfluenceFigure();

    void showSummary(std::vector<Influence> summary);
    void drawWithin(QPainter& painter, const QRectF& area) const override;

private:
    void drawSwarm(QPainter& painter, const Influence& influence, double zero, double unit, const QRectF& row) const;
    void drawKey(QPainter& painter, const QRectF& box) const;

    std::vector<Influence> summary_;
};

} // namespace droll
