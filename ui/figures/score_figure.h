#pragma once

#include "core/analysis/human_mark.h"
#include "ui/widgets/figure.h"

namespace droll {

/// A row for each subject, the mean and the pooled score: a dot on its interval.
class ScoreFigure : public Figure {
    Q_OBJECT

public:
    explicit ScoreFigure(const QString& name, QWidget* parent = nullptr) : Figure(name, parent) {}

    /// Beside the human mark, if it has raters.
    void showModel(const Targets& targets, const QString& model, const QColor& colour, const Scores& scores,
                   const HumanMark& human);
    void showDifference(const Targets& targets, const QString& first, const QString& second, const QColor& colour,
                        const Scores& difference);
    void showNothing();

protected:
    void restyle() override;

private:
    struct Content {
        QStringList rows;
        QString axis;
        double chance = 0;
        QString model;
        QColor colour;
        Scores scores;
        HumanMark human;
    };

    void plot(const Content& content);
    QCPGraph* addDots(const Scores& scores, double shift, const QCPScatterStyle& style);
    void addRule(QPointF from, QPointF to, const QPen& pen);

    std::optional<Content> content_;
};

} // namespace droll
