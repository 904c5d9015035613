#include "ui/training/training_tab.h"

#include "core/formats/file_names.h"
#include "ui/figures/framed_figure.h"
#include "ui/training/learning_curves.h"
#include "ui/training/run_form.h"
#include "ui/training/run_tables.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/lazy_refresh.h"

#include <QStyledItemDelegate>

using namespace std::chrono_literals;

namespace droll {
namespace {

QString savedModelFilter() {
    return Tr::tr("Droll models (*.model);;All files (*)");
}

/// A run's column holds settings and scores, which line up only if numbers start where texts do.
class FlushLeft : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->displayAlignment = Qt::AlignLeft | Qt::AlignVCenter;
    }
};

} // namespace

TrainingTab::TrainingTab(Document& document, const ModelSet& models, const StudyFeatures& features, RunSet& runs,
                         TrainingWork& work, QWidget* parent)
    : QWidget(parent), document_(document), models_(models), features_(features), runs_(runs), work_(work),
      banner_(new Banner), form_(new RunForm), stack_(new QStackedWidget), empty_(new EmptyState),
      table_(new DataTable(Tr::tr("Runs"))),
      resume_(makeButton(Tr::tr("Resume"), [this] { work_.resume(*chosenRuns().front()); })),
      scores_(makeButton(Tr::tr("Show its scores"),
                         [this] {
                             const RunSet::Run& run = *chosenRuns().front();
                             emit scoresRequested(run.name, run.settings.task);
                         })),
      save_(makeButton(Tr::tr("Save the model…"), [this] { askSave(); })),
      remove_(makeButton(Tr::tr("Remove"), [this] { askRemove(); })), curves_(new LearningCurves),
      comparison_(new DataTable(Tr::tr("Runs side by side"))) {
    auto* columns = new QHBoxLayout;
    columns->setSpacing(14);
    columns->addWidget(sidebar_ = makeSidebar());
    stack_->addWidget(empty_);
    stack_->addWidget(makeRuns());
    columns->addWidget(stack_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(banner_);
    layout->addLayout(columns, 1);

    (new LazyRefresh(this, [this] { refresh(); }))
        ->on(runs, &RunSet::changed)
        ->on(features, &StudyFeatures::changed)
        ->on(models, &ModelSet::changed);
    // The command line may have added runs.
    (new LazyRefresh(this, [this] { runs_.refresh(); }))->on(work, &TrainingWork::removed)->alsoOnEachShow();
    // Small folds end hundreds of epochs a second.
    auto* pace = new QTimer(this);
    pace->setSingleShot(true);
    pace->setInterval(200ms);
    (new LazyRefresh(this, [this] { showCurves(); }))->on(*pace, &QTimer::timeout);
    connect(&runs, &RunSet::grew, pace, [pace] {
        if (!pace->isActive()) {
            pace->start();
        }
    });
    connect(&runs, &RunSet::began, this, [this](const QString& folder) { chosen_ = {folder}; });
    connect(&runs, &RunSet::changed, this, [this] {
        // The buttons act on the chosen runs, so they must never be behind the list.
        if (isVisible()) {
            showChosen();
        }
    });
    connect(&document, &Document::opened, banner_, &QWidget::hide);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!filling_) {
            chosen_.clear();
            for (const int row : table_->selectedRows()) {
                chosen_.append(listed_[row]);
            }
            banner_->hide();
            showChosen();
        }
    });
}

QWidget* TrainingTab::makeSidebar() {
    QPushButton* start = makePrimaryButton(Tr::tr("Train"));
    connect(start, &QPushButton::clicked, this, &TrainingTab::train);
    QPushButton* apply = makeButton(Tr::tr("Apply a saved model…"), [this] { askApply(); });
    start->setEnabled(learnIsInstalled());
    apply->setEnabled(learnIsInstalled());
    QWidget* scrollable = makeScrollable(form_);
    form_->setAutoFillBackground(false);
    form_->parentWidget()->setAutoFillBackground(false);
    QWidget* card = makeCard();
    card->setFixedWidth(26 * fontMetrics().averageCharWidth() + 110);
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(14, 12, 14, 14);
    layout->setSpacing(10);
    layout->addWidget(makeLabel(Tr::tr("New run"), TextRole::Heading));
    layout->addWidget(scrollable, 1);
    layout->addWidget(start);
    layout->addWidget(apply);
    return card;
}

QWidget* TrainingTab::makeRuns() {
    table_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    table_->setTextElideMode(Qt::ElideMiddle);
    comparison_->setSortingEnabled(false);
    comparison_->setItemDelegate(new FlushLeft(comparison_));
    save_->setToolTip(plainToolTip(Tr::tr("Trains it once more, on all subjects, for use on other videos.")));
    QLabel* hint = makeLabel(Tr::tr("Select several runs with Ctrl or Shift to compare them."), TextRole::Muted);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(hint, 1);
    for (QPushButton* button : {resume_, scores_, save_, remove_}) {
        buttons->addWidget(button);
    }
    auto* below = new QHBoxLayout;
    below->setSpacing(10);
    below->addWidget(framedFigure(curves_), 11);
    below->addWidget(comparison_, 9);
    auto* runs = new QWidget;
    auto* layout = new QVBoxLayout(runs);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    table_->setFixedHeight(5 * table_->verticalHeader()->defaultSectionSize() + 10);
    layout->addWidget(table_);
    layout->addLayout(buttons);
    layout->addLayout(below, 1);
    return runs;
}

std::vector<const RunSet::Run*> TrainingTab::chosenRuns() const {
    std::vector<const RunSet::Run*> chosen;
    for (const RunSet::Run& run : runs_.runs()) {
        if (chosen_.contains(run.folder)) {
            chosen.push_back(&run);
        }
    }
    if (chosen.empty() && !runs_.runs().empty()) {
        chosen.push_back(&runs_.runs().front());
    }
    return chosen;
}

void TrainingTab::refresh() {
    form_->setSets(features_.sets());
    sidebar_->setHidden(features_.sets().empty() && runs_.runs().empty());
    stack_->setCurrentIndex(runs_.runs().empty() ? 0 : 1);
    if (runs_.runs().empty()) {
        showEmptyState();
        return;
    }
    filling_ = true;
    listed_.clear();
    std::ranges::transform(runs_.runs(), std::back_inserter(listed_), &TrainingRun::folder);
    table_->setTable(runsTable(runs_));
    table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    QItemSelection selection;
    for (const RunSet::Run* run : chosenRuns()) {
        table_->setCurrentRow(static_cast<int>(run - runs_.runs().data()));
        selection.select(table_->currentIndex(), table_->currentIndex());
    }
    table_->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    filling_ = false;
    showChosen();
}

void TrainingTab::showEmptyState() {
    if (!features_.sets().empty()) {
        empty_->setMessage(Tr::tr("No runs yet"),
                           Tr::tr("Choose a model and its features, and press Train. Each subject is predicted by a "
                                  "model that has never seen them."));
        return;
    }
    empty_->setMessage(Tr::tr("A model needs features"),
                       Tr::tr("Extract or import some first. A saved model extracts what it needs by itself."));
    empty_->addButton(Tr::tr("Go to Features"), [this] { emit featuresRequested(); });
    empty_->addButton(Tr::tr("Apply a saved model…"), [this] { askApply(); })->setEnabled(learnIsInstalled());
}

void TrainingTab::showChosen() {
    const std::vector<const RunSet::Run*> chosen = chosenRuns();
    const RunSet::Run* one = chosen.size() == 1 && !runs_.isTraining(*chosen.front()) ? chosen.front() : nullptr;
    const bool stored = one != nullptr && models_.find(one->name, one->settings.task) != nullptr;
    // Resuming a finished run trains nothing, and stores its predictions again.
    resume_->setText(one != nullptr && one->result ? Tr::tr("Restore its predictions") : Tr::tr("Resume"));
    resume_->setVisible(one != nullptr && !(one->result && (stored || models_.busy() || document_.busy())));
    resume_->setEnabled(learnIsInstalled());
    scores_->setEnabled(stored);
    save_->setEnabled(one != nullptr && one->result && learnIsInstalled());
    remove_->setEnabled(!chosen.empty() && std::ranges::none_of(chosen, [this](const RunSet::Run* run) {
        return runs_.isTraining(*run);
    }));
    comparison_->setTable(runComparison(chosen));
    showCurves();
}

void TrainingTab::showCurves() {
    // A run has the colour of its predictions, and until it has any, the next that is free.
    int freeColour = 0;
    for (const ModelSet::Model& model : models_.models()) {
        freeColour = std::max(freeColour, model.colour + 1);
    }
    std::vector<LearningCurves::Run> curves;
    QString whyEmpty;
    for (const RunSet::Run* run : chosenRuns()) {
        const ModelSet::Model* model = models_.find(run->name, run->settings.task);
        curves.push_back(
            {run->name, seriesColour(model != nullptr ? model->colour : freeColour++), runs_.epochsOf(*run)});
        whyEmpty = !run->settings.values.contains("epochs") ? Tr::tr("An SVM has no epochs.")
                   : runs_.isTraining(*run)                 ? Tr::tr("The first epoch is under way.")
                                                            : Tr::tr("No fold has finished.");
    }
    curves_->showRuns(std::move(curves), whyEmpty);
}

void TrainingTab::train() {
    try {
        const RunSettings settings = form_->settings();
        banner_->hide();
        work_.train(settings, form_->name());
    } catch (const Error& error) {
        banner_->showProblem(error.problem());
    }
}

void TrainingTab::askApply() {
    askFile(this, Tr::tr("Apply a saved model to this study"), savedModelFilter(),
            [this](const QString& path) { work_.apply(path); });
}

void TrainingTab::askSave() {
    const TrainingRun& run = *chosenRuns().front();
    askSavePath(this, Tr::tr("Save a model trained on all subjects"), safeFileName(run.name) + ".model",
                savedModelFilter(), [this, run](const QString& path) { work_.save(run, path); });
}

void TrainingTab::askRemove() {
    std::vector<TrainingRun> doomed;
    QStringList names;
    for (const RunSet::Run* run : chosenRuns()) {
        doomed.push_back(*run);
        names.append(run->name);
    }
    banner_->showMessage(Banner::Kind::Warning,
                         Tr::tr("This deletes the weights and curves of %1 for good, and takes their predictions out "
                                "of the study.")
                             .arg(listSome(names)));
    banner_->addButton(Tr::tr("Remove it"), [this, doomed] {
        banner_->hide();
        for (const TrainingRun& run : doomed) {
            work_.remove(run);
        }
    });
    banner_->addButton(Tr::tr("Keep it"), [this] { banner_->hide(); })->setFocus();
}

} // namespace droll
