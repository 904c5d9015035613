#pragma once

#include "ui/document/model_set.h"
#include "ui/training/run_set.h"
#include "ui/training/training_work.h"

#include <QWidget>

class QPushButton;
class QStackedWidget;

namespace droll {

class DataTable;
class EmptyState;
class LearningCurves;
class RunForm;

/// Starts runs, shows them while they train, and compares them. All that it is given outlives it.
class TrainingTab : public QWidget {
    Q_OBJECT

public:
    TrainingTab(Document& document, const ModelSet& models, const StudyFeatures& features, RunSet& runs,
                TrainingWork& work, QWidget* parent = nullptr);

signals:
    void featuresRequested();
    void scoresRequested(const QString& model, const QString& task);

private:
    [[nodiscard]] QWidget* makeSidebar();
    [[nodiscard]] QWidget* makeRuns();
    [[nodiscard]] std::vector<const RunSet::Run*> chosenRuns() const;
    void refresh();
    void showEmptyState();
    void showChosen();
    void showCurves();
    void train();
    void askApply();
    void askSave();
    void askRemove();

    Document& document_;
    const ModelSet& models_;
    const StudyFeatures& features_;
    RunSet& runs_;
    TrainingWork& work_;
    QStringList chosen_; ///< The folders of the selected runs.
    QStringList listed_; ///< Those of the table's rows.
    bool filling_ = false;

    Banner* banner_;
    QWidget* sidebar_ = nullptr;
    RunForm* form_;
    QStackedWidget* stack_;
    EmptyState* empty_;
    DataTable* table_;
    QPushButton* resume_;
    QPushButton* scores_;
    QPushButton* save_;
    QPushButton* remove_;
    LearningCurves* curves_;
    DataTable* comparison_;
};

} // namespace droll
