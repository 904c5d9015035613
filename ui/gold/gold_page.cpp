#include "ui/gold/gold_page.h"

#include "core/model/text.h"
#include "core/storage/load.h"
#include "core/tasks/export_gold.h"
#include "core/tasks/export_study.h"
#include "ui/actions/study_actions.h"
#include "ui/gold/effect_view.h"
#include "ui/gold/gold_summary.h"
#include "ui/gold/recipe_editor.h"
#include "ui/gold/saved_view.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/lazy_refresh.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileInfo>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabWidget>

namespace droll {

GoldPage::GoldPage(Document& document, StudyActions& actions, QWidget* parent)
    : QWidget(parent), document_(document), actions_(actions), warnings_(new Banner), summary_(new GoldSummaryCard),
      empty_(new EmptyState), states_(new QStackedWidget) {
    QPushButton* exportButton = makePrimaryButton(Tr::tr("Export CSV…"));
    exportButton->setObjectName("exportButton");
    connect(exportButton, &QPushButton::clicked, this, [this] { askExportGold(false); });
    auto* more = new QPushButton(Tr::tr("Other exports"));
    more->setMenu(new QMenu(more));
    fillExportMenu(*more->menu());
    auto* header = new QHBoxLayout;
    header->addWidget(makeLabel(Tr::tr("Gold standard"), TextRole::Title), 1);
    header->addWidget(more);
    header->addWidget(exportButton);

    states_->addWidget(empty_);
    states_->addWidget(makeResults());
    connect(states_, &QStackedWidget::currentChanged, exportButton, &QWidget::setEnabled);
    exportButton->setEnabled(false);
    QWidget* editor = makeScrollable(new RecipeEditor(document));
    editor->setFixedWidth(330);
    auto* body = new QHBoxLayout;
    body->addWidget(editor);
    body->addWidget(states_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSpacing(10);
    layout->addLayout(header);
    layout->addWidget(warnings_);
    layout->addLayout(body, 1);
    (new LazyRefresh(this, [this] { refresh(); }))->on(document, &Document::analysisChanged);
}

QWidget* GoldPage::makeResults() {
    auto* saved = new SavedView(document_);
    connect(saved, &SavedView::exportRequested, this,
            [this](const QString& snapshot) { askExportGold(false, snapshot); });
    auto* tabs = new QTabWidget;
    tabs->addTab(new EffectView(document_), Tr::tr("Effect"));
    tabs->addTab(saved, Tr::tr("Recipes and snapshots"));
    auto* results = new QWidget;
    auto* layout = new QVBoxLayout(results);
    layout->setContentsMargins({});
    layout->addWidget(summary_);
    layout->addWidget(tabs, 1);
    return results;
}

void GoldPage::fillExportMenu(QMenu& menu) {
    menu.setToolTipsVisible(true);
    menu.addAction(Tr::tr("Gold standard as CSV…"), this, [this] { askExportGold(false); });
    menu.addAction(Tr::tr("Fused frames as CSV…"), this, [this] { askExportGold(true); });
    menu.addSeparator();
    for (const ExportFormat& format : exportFormats()) {
        menu.addAction(format.title + "…", this, [this, name = format.name] { askExportFormat(name); })
            ->setToolTip(format.description);
    }
}

void GoldPage::refresh() {
    const std::shared_ptr<const Analysis>& analysis = document_.analysis();
    warnings_->showWarnings(analysis ? analysis->gold.warnings : Warnings());
    states_->setCurrentIndex(analysis ? 1 : 0);
    if (analysis) {
        summary_->setAnalysis(*analysis);
    } else if (const std::optional<Problem>& problem = document_.analysisProblem()) {
        empty_->setMessage(problem->cause, problem->remedy);
        if (document_.study()->takes.empty()) {
            empty_->addButton(actions_.importRatings->text(), [this] { actions_.importRatings->trigger(); });
        }
        empty_->addButton(Tr::tr("Go to the Study page"), [this] { emit studyPageRequested(); });
    } else {
        empty_->setMessage(Tr::tr("Computing…"), {});
    }
}

void GoldPage::askExportGold(bool frames, const QString& snapshot) {
    const QString name = QFileInfo(document_.path()).completeBaseName() + (frames ? "-frames.csv" : "-gold.csv");
    askSavePath(
        this, Tr::tr("Export the gold standard"), name, Tr::tr("Tables (*.csv)"), [=, this](const QString& target) {
            document_.work([=, this, path = document_.path(), known = document_.study(),
                            recipe = document_.recipe()](const Job& job) {
                const StudyFile file = StudyFile::open(path, Access::Read);
                const Study study = loadStudy(file, job, known.get());
                const GoldStandard gold =
                    snapshot.isEmpty() ? computeGoldStandard(study, recipe, job) : loadSnapshot(file, snapshot, study);
                return [this, target, warnings = gold.warnings, written = exportGold(gold, {target, frames}, job)] {
                    document_.notice({Tr::tr("Wrote %1 (rows: %2) and %3")
                                          .arg(target, QString::number(written.rows), written.recipePath)},
                                     warnings);
                };
            });
        });
}

void GoldPage::askExportFormat(const QString& format) {
    askFolder(this, Tr::tr("Choose where to put the export's folder"), [=, this](const QString& parent) {
        const ExportRequest request{
            format, QDir(parent).filePath(QFileInfo(document_.path()).completeBaseName() + '-' + format)};
        document_.work([this, request, path = document_.path(), known = document_.study(),
                        recipe = document_.recipe()](const Job& job) {
            Study study = loadStudy(StudyFile::open(path, Access::Read), job, known.get());
            study.recipe = recipe;
            return [this, summary = exportStudy(study, request, job)] {
                document_.notice(summary.lines(), summary.warnings);
            };
        });
    });
}

} // namespace droll
