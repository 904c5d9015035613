#pragma once

#include "core/runs/explanation.h"
#include "ui/text/reason_figure.h"

namespace droll {

/// One sentence's base, its strongest pushes as bars to either side, and their sum.
class PushBars : public ReasonFigure {
    Q_OBJECT

public:
    PushBars();

    void showExplanation(Explanation explanation);
    /// The strongest first. If there are more than `most`, the last stands for all the rest, so the sum holds.
    [[nodiscard]] std::vector<Explanation::Push> bars(std::size_t most) const;
    void drawWithin(QPainter& painter, const QRectF& area) const override;

private:
    Explanation explanation_;
};

} // namespace droll
