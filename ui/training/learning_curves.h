#pragma once

#include "core/runs/run_events.h"
#include "ui/widgets/figure.h"

namespace droll {

/// Loss above validation AUC, by epoch: each fold and seed faint, their mean bold.
class LearningCurves : public Figure {
    Q_OBJECT

public:
    struct Run {
        QString name;
        QColor colour;
        std::vector<EpochReport> epochs;
    };

    explicit LearningCurves(QWidget* parent = nullptr);

    /// `whyEmpty` is shown if they have no epochs.
    void showRuns(std::vector<Run> runs, const QString& whyEmpty);
    [[nodiscard]] const std::vector<Run>& runs() const { return runs_; }

protected:
    void restyle() override;

private:
    void plot(QCPAxisRect& place, double EpochReport::*value);
    void addNote(QCPAxisRect& place, const QString& text);

    std::vector<Run> runs_;
    QString whyEmpty_;
    QCPAxisRect* loss_;
    QCPAxisRect* validation_;
};

} // namespace droll
