#pragma once

#include "core/analysis/gold_standard.h"

#include <QWidget>

namespace droll {

struct Analysis;

/// The gold standard in a few large figures, over a bar of its styles' shares.
class GoldSummaryCard : public QWidget {
    Q_OBJECT

public:
    explicit GoldSummaryCard(QWidget* parent = nullptr);

    void setAnalysis(const Analysis& analysis);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintStyles(QPainter& painter, const QRectF& place) const;

    std::vector<std::pair<QString, QString>> figures_; ///< Each with its caption.
    GoldSummary summary_;
    Scheme scheme_;
};

} // namespace droll
