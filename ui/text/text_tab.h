#pragma once

#include "ui/document/learner.h"
#include "ui/text/text_runs.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;
class QTabWidget;

namespace droll {

class Banner;
class EmptyState;
class InfluenceFigure;
class TextForm;
class TreeFigure;

/// Trains text models, scores the transcripts with saved ones, and shows what they go by. All that it is given
/// outlives it.
class TextTab : public QWidget {
    Q_OBJECT

public:
    /// Whether the study can be learned from. If not, it has said why, and calls `again` once that is mended.
    using CanTrain = std::function<bool(const std::function<void()>& again)>;

    TextTab(Document& document, const ModelSet& models, Learner& learner, CanTrain canTrain);

signals:
    /// The study now has these predictions.
    void predicted(const QString& model, const QString& task);
    void scoresRequested(const QString& model, const QString& task);

private:
    [[nodiscard]] QWidget* makeSidebar();
    [[nodiscard]] QWidget* makeResults();
    [[nodiscard]] const TextRuns::Run& chosenRun() const { return *runs_->namedOrFirst(chosen_); }
    void refresh();
    void showEmptyState();
    void trainOnStudy();
    void askTable();
    void trainOnTable(const QString& table, const QString& modelPath);
    void score(const QString& modelPath);
    /// Runs a command that stores predictions.
    void start(const QString& title, const QStringList& arguments);
    void askSaveModel();

    Document& document_;
    Learner& learner_;
    CanTrain canTrain_;
    TextRuns* runs_;
    QString chosen_;

    Banner* banner_;
    TextForm* form_;
    QWidget* sidebar_ = nullptr;
    QStackedWidget* stack_;
    EmptyState* empty_;
    QComboBox* choice_;
    QLabel* about_;
    QPushButton* saveModel_;
    QPushButton* saveFigure_;
    QTabWidget* figures_;
    InfluenceFigure* summary_;
    TreeFigure* tree_;
};

} // namespace droll
