#include "ui/models/scores_tab.h"

#include "core/model/scheme_words.h"
#include "core/runs/learn_process.h"
#include "ui/figures/score_figure.h"
#include "ui/figures/score_tables.h"
#include "ui/models/comparison_view.h"
#include "ui/models/fuse_dialog.h"
#include "ui/models/headline.h"
#include "ui/models/model_list.h"
#include "ui/models/score_view.h"
#include "ui/models/threshold_view.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/lazy_refresh.h"

#include <QRegularExpression>

namespace droll {
namespace {

constexpr int thresholdTab = 1;

QString importText(const QString& task) {
    return Tr::tr("Import predictions of %1…").arg(shownName(task).replace('&', "&&"));
}

/// The source of a run's predictions is the name of its folder, which tells a reader nothing.
QString sourceText(const QString& source) {
    static const QRegularExpression runFolder(QRegularExpression::anchoredPattern("([a-z-]+)-[0-9a-f]{12}"));
    const QString model = runFolder.match(source).captured(1);
    if (model.isEmpty()) {
        return Tr::tr("From %1.").arg(source);
    }
    return model == "text" ? Tr::tr("From a text model.") : Tr::tr("From a training run.");
}

QString noteOnScores(const Targets& targets, const Scores& scores) {
    std::map<QString, QStringList> subjectsByReason;
    for (std::size_t subject = 0; subject < scores.subjects.size(); ++subject) {
        if (const QString& reason = scores.subjects[subject].reason; !reason.isEmpty()) {
            subjectsByReason[reason].append(targets.subjects[subject].name);
        }
    }
    QStringList lines;
    for (const auto& [reason, subjects] : subjectsByReason) {
        lines.append(listSome(subjects) + ": " + reason);
    }
    lines.append(Tr::tr("Low and high bound a 95 % bootstrap interval over whole videos or long blocks. The human mark "
                        "is what a rater scores against the gold standard of the others."));
    return lines.join('\n');
}

} // namespace

ScoresTab::ScoresTab(Document& document, ModelSet& models, QWidget* parent)
    : QWidget(parent), document_(document), models_(models), failure_(new Banner), stack_(new QStackedWidget),
      empty_(new EmptyState), importMenu_(new QMenu(this)), list_(new ModelList(models)),
      about_(makeLabel({}, TextRole::Muted)), withRulings_(new QCheckBox(Tr::tr("Apply my rulings"))),
      results_(new QStackedWidget), unscored_(new EmptyState), warnings_(new Banner), headline_(new Headline),
      tabs_(new QTabWidget), subjects_(new ScoreView(Tr::tr("Scores by subject"))),
      refresh_(new LazyRefresh(this, [this] { refresh(); })) {
    auto* filled = new QWidget;
    auto* columns = new QHBoxLayout(filled);
    columns->setContentsMargins({});
    columns->setSpacing(14);
    columns->addWidget(makeSidebar());
    columns->addWidget(makeResults(), 1);
    stack_->addWidget(empty_);
    stack_->addWidget(filled);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(failure_);
    layout->addWidget(stack_, 1);

    refresh_->on(models, &ModelSet::changed);
    connect(&document, &Document::opened, failure_, &QWidget::hide);
    connect(list_, &ModelList::chosenChanged, this, &ScoresTab::showChosen);
    connect(withRulings_, &QCheckBox::clicked, this,
            [this](bool applied) { models_.setRulings(applied ? Rulings::Applied : Rulings::LeftOut); });
}

QWidget* ScoresTab::makeSidebar() {
    auto* import = new QPushButton(Tr::tr("Import predictions"));
    import->setMenu(importMenu_);
    auto* remove = new QPushButton(Tr::tr("Remove from the study"));
    connect(remove, &QPushButton::clicked, this, &ScoresTab::removeChosen);
    withRulings_->setToolTip(plainToolTip(
        Tr::tr("Rulings are left out of the scores, since they may have been made with predictions in view.")));
    auto* sidebar = new QWidget;
    sidebar->setFixedWidth(16 * fontMetrics().averageCharWidth() + 90);
    auto* layout = new QVBoxLayout(sidebar);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addWidget(import);
    layout->addWidget(list_, 1);
    layout->addWidget(about_);
    layout->addWidget(withRulings_);
    layout->addWidget(makeButton(Tr::tr("Fuse with other models…"), [this] {
        if (const ModelSet::Model* model = list_->chosen(); model != nullptr && models_.analysis()) {
            auto* dialog = new FuseDialog(document_, models_, *model, this);
            connect(dialog, &FuseDialog::fused, this, &ScoresTab::choose);
            dialog->open();
        }
    }));
    layout->addWidget(remove);
    return sidebar;
}

QWidget* ScoresTab::makeResults() {
    tabs_->addTab(subjects_, Tr::tr("Subjects"));
    tabs_->addTab(new ThresholdView(document_, models_, *list_), Tr::tr("Threshold and mistakes"));
    tabs_->addTab(new ComparisonView(document_, models_, *list_), Tr::tr("Compare"));
    auto* scored = new QWidget;
    auto* layout = new QVBoxLayout(scored);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(warnings_);
    layout->addWidget(headline_);
    layout->addWidget(tabs_, 1);
    results_->addWidget(unscored_);
    results_->addWidget(scored);
    return results_;
}

void ScoresTab::choose(const QString& name, const QString& task) {
    list_->choose(name, task);
    refresh_->request();
}

void ScoresTab::refresh() {
    worker_.abandon();
    const std::shared_ptr<const Analysis>& analysis = models_.analysis();
    const bool filled = analysis && !models_.models().empty();
    stack_->setCurrentIndex(filled ? 1 : 0);
    if (!filled) {
        showEmptyState();
        return;
    }
    const QStringList tasks = tasksOf(analysis->gold);
    if (!std::ranges::equal(tasks, importMenu_->actions(), {}, {},
                            [](QAction* action) { return action->data().toString(); })) {
        importMenu_->clear();
        for (const QString& task : tasks) {
            importMenu_->addAction(importText(task), this, [this, task] { askImport(task); })->setData(task);
        }
    }
    withRulings_->setVisible(analysis->gold.hasRulings());
    withRulings_->setChecked(models_.rulings() == Rulings::Applied);
    list_->refill();
    showChosen();
}

void ScoresTab::showEmptyState() {
    if (!models_.analysis()) {
        const std::optional<Problem>& problem = document_.analysisProblem();
        empty_->setMessage(Tr::tr("Models are held against a gold standard"),
                           problem             ? problem->text()
                           : document_.study() ? Tr::tr("It is being computed.")
                                               : Tr::tr("Open a study, or the demo, on the Start page."));
        if (problem) {
            empty_->addButton(Tr::tr("Go to the Study page"), [this] { emit studyPageRequested(); });
        }
        return;
    }
    empty_->setMessage(
        Tr::tr("See where a model fails, and for whom"),
        Tr::tr("Find humor extracts voice and face features, trains a model on the rated videos, and shows its "
               "predictions. Or import those of your own model: a table with the columns video, start, end and "
               "prediction, at any step, or a predictions file of the MuSe-Humor baseline."));
    empty_->addButton(Tr::tr("Find humor"), [this] { emit findHumorRequested(); })->setEnabled(learnIsInstalled());
    for (const QString& task : tasksOf(models_.analysis()->gold)) {
        empty_->addButton(importText(task), [this, task] { askImport(task); });
    }
}

void ScoresTab::showChosen() {
    worker_.abandon();
    const ModelSet::Model* model = list_->chosen();
    if (model == nullptr || !models_.analysis()) {
        return;
    }
    const bool scored = model->matching && model->matching->scored > 0;
    results_->setCurrentIndex(scored ? 1 : 0);
    QStringList about;
    if (model->predictions && !model->predictions->source.isEmpty()) {
        about.append(sourceText(model->predictions->source));
    }
    if (scored) {
        about.append(model->matching->ruleText());
    }
    about_->setText(about.join(' '));
    if (!scored) {
        const Problem problem = model->problem ? *model->problem : nothingScored(*model->predictions, *model->matching);
        unscored_->setMessage(Tr::tr("These predictions cannot be scored"), problem.cause + ' ' + problem.remedy);
        return;
    }
    warnings_->showWarnings(predictionWarnings(*model->predictions, *model->matching));
    headline_->showMatching(*model->matching);
    subjects_->showNothing();
    tabs_->setTabVisible(thresholdTab, model->matching->targets->hasClasses());
    score(*model);
}

void ScoresTab::score(const ModelSet::Model& model) {
    // The model's own scores are shown first, since the human mark may take much longer.
    const auto scores = std::make_shared<Scores>();
    const auto onFailure = [this](const Problem& problem) {
        worker_.abandon();
        failure_->showProblem(problem);
    };
    worker_.run(
        [this, model, scores, analysis = models_.analysis()](const Job& job) -> Worker::Delivery {
            *scores = scoreModel(analysis->gold, *model.matching, Bootstrap::usualDraws, job);
            return [this, model, scores] { showScores(model, *scores, {}); };
        },
        onFailure);
    worker_.run(
        [this, model, scores, analysis = models_.analysis(),
         study = document_.study()](const Job& job) -> Worker::Delivery {
            if (raters_.analysis.lock() != analysis) {
                raters_ = {analysis, {}};
            }
            if (!raters_.byTask.contains(model.task)) {
                raters_.byTask.emplace(model.task,
                                       ratersAsModels(*study, analysis->gold, *model.matching->targets, job));
            }
            const HumanMark human = humanMark(analysis->gold, raters_.byTask.at(model.task), *model.matching, job);
            return [this, model, scores, human] {
                showScores(model, *scores, human);
                headline_->showHumanMark(human);
            };
        },
        onFailure);
}

void ScoresTab::showScores(const ModelSet::Model& model, const Scores& scores, const HumanMark& human) {
    const Targets& targets = *model.matching->targets;
    headline_->showScores(scores);
    subjects_->figure().showModel(targets, model.name, seriesColour(model.colour), scores, human);
    fillNarrowTable(subjects_->table(), scoreTable(targets, scores, human));
    subjects_->setNote(noteOnScores(targets, scores));
}

void ScoresTab::askImport(const QString& task) {
    const auto askName = [this, task](const QString& path) {
        // Runs often write files of one name, so the proposal never replaces a model.
        const QString stem = canonicalName(QFileInfo(path).completeBaseName());
        QString proposal = stem;
        for (int number = 2; models_.find(proposal, task) != nullptr; ++number) {
            proposal = stem + ' ' + QString::number(number);
        }
        askText(this, Tr::tr("Import predictions"), Tr::tr("The model's name. Use the same one for all of its tasks."),
                proposal, [this, path, task](const QString& name) {
                    importFile({path, task, name});
                });
    };
    askFile(this, Tr::tr("Import predictions of %1").arg(shownName(task)),
            Tr::tr("Tables (*.csv *.tsv *.txt *.xlsx);;All files (*)"), askName);
}

void ScoresTab::importFile(const PredictionFile& file) {
    failure_->hide();
    document_.edit(
        Tr::tr("Import predictions"),
        [page = QPointer(this), file, study = document_.study()](StudyFile& target,
                                                                 const Job& job) -> Worker::Delivery {
            const Predictions predictions = readPredictionFile(file, *study, job);
            const QString notice = storePredictions(target, predictions);
            return [page, notice, name = predictions.model, task = predictions.task] {
                if (page) {
                    page->list_->choose(name, task);
                    emit page->document_.noticed(notice);
                }
            };
        },
        [banner = QPointer(failure_)](const Problem& problem) {
            if (banner) {
                banner->showProblem(problem);
            }
        });
}

void ScoresTab::removeChosen() {
    if (const ModelSet::Model* model = list_->chosen()) {
        document_.change(Tr::tr("Remove predictions"), [name = model->name, task = model->task](StudyFile& file) {
            removePredictions(file, name, task);
        });
    }
}

} // namespace droll
