#pragma once

#include "core/tasks/evaluate.h"
#include "ui/document/model_set.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QMenu;
class QStackedWidget;
class QTabWidget;

namespace droll {

class Banner;
class EmptyState;
class Headline;
class LazyRefresh;
class ModelList;
class ScoreView;

/// Holds models' predictions against the gold standard. The document and the set outlive it.
class ScoresTab : public QWidget {
    Q_OBJECT

public:
    ScoresTab(Document& document, ModelSet& models, QWidget* parent = nullptr);

    /// Stores the file's predictions as one step of undo, and shows them.
    void importFile(const PredictionFile& file);
    /// It holds from when the model is listed, so it may be called before that.
    void choose(const QString& name, const QString& task);

signals:
    void findHumorRequested();
    void studyPageRequested();

private:
    /// The raters as models take a gold standard each, so they are kept. Only the worker touches this.
    struct RaterCache {
        std::weak_ptr<const Analysis> analysis;
        std::map<QString, std::vector<RaterAsModel>> byTask;
    };

    QWidget* makeSidebar();
    QWidget* makeResults();
    void refresh();
    void showEmptyState();
    void showChosen();
    void score(const ModelSet::Model& model);
    void showScores(const ModelSet::Model& model, const Scores& scores, const HumanMark& human);
    void askImport(const QString& task);
    void removeChosen();

    Document& document_;
    ModelSet& models_;
    Banner* failure_;
    QStackedWidget* stack_;
    EmptyState* empty_;
    QMenu* importMenu_;
    ModelList* list_;
    QLabel* about_;
    QCheckBox* withRulings_;
    QStackedWidget* results_;
    EmptyState* unscored_;
    Banner* warnings_;
    Headline* headline_;
    QTabWidget* tabs_;
    ScoreView* subjects_;
    LazyRefresh* refresh_;
    RaterCache raters_;
    Worker worker_;
};

} // namespace droll
