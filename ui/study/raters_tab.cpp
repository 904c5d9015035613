#include "ui/study/raters_tab.h"

#include "core/formats/file_names.h"
#include "core/model/text.h"
#include "core/storage/edits.h"
#include "core/tasks/merge.h"
#include "core/tasks/pack.h"
#include "ui/actions/exclusions.h"
#include "ui/actions/study_actions.h"
#include "ui/widgets/check_list.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/data_table.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/lazy_refresh.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDir>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>

namespace droll {
namespace {

TableData teamTable(const Study& study, const Recipe& recipe) {
    TableData table{{Tr::tr("Rater"), Tr::tr("Done"), Tr::tr("Videos begun"), Tr::tr("Videos assigned"),
                     Tr::tr("Reaction time (s)"), Tr::tr("Remark")},
                    {}};
    for (const QString& rater : study.raters) {
        const auto assigned = std::ranges::count_if(
            study.videos, [&](const Video& video) { return study.isAssigned(video.name, rater); });
        const Exclusion* exclusion = recipe.exclusionOf(rater, {});
        table.rows.push_back(
            {{rater},
             TableData::Cell::percent(study.progressOf(rater)),
             TableData::Cell::count(std::ranges::count(study.takes, rater, &Take::rater)),
             TableData::Cell::count(assigned),
             TableData::Cell::coefficient(study.reactionTimes.contains(rater) ? toSeconds(study.reactionTimes.at(rater))
                                                                              : missing),
             {.text = exclusion != nullptr ? Tr::tr("Excluded: %1").arg(exclusion->reason) : QString(),
              .muted = true}});
    }
    return table;
}

} // namespace

RatersTab::RatersTab(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), table_(new DataTable(Tr::tr("Raters"))) {
    table_->setObjectName("team");
    table_->horizontalHeader()->setStretchLastSection(true);
    auto* pack = new QPushButton(Tr::tr("Make a pack"));
    pack->setObjectName("packButton");
    pack->setMenu(new QMenu(pack));
    pack->menu()->addAction(Tr::tr("With the media…"), this, [this] { askPack(true); });
    pack->menu()->addAction(Tr::tr("Without the media…"), this, [this] { askPack(false); });
    needRater_ = {makeButton(Tr::tr("Assign videos…"), [this] { askAssignment(); }), pack};
    QPushButton* merge = makeButton(Tr::tr("Merge packs…"), [this] {
        askFiles(this, Tr::tr("Choose the packs that came back"), studyFilter(), [this](const QStringList& packs) {
            document_.edit(Tr::tr("Merge packs"), [this, packs](StudyFile& file, const Job& job) {
                return [this, summary = mergePacks(file, packs, job)] {
                    document_.notice(summary.lines(), summary.warnings);
                };
            });
        });
    });
    merge->setObjectName("mergeButton");

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(makeButton(Tr::tr("Add a rater…"), [this] { askRater(); }));
    for (QWidget* button : {needRater_[0], needRater_[1], static_cast<QWidget*>(merge)}) {
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(buttons);
    layout->addWidget(makeLabel(Tr::tr("A pack is a folder that one rater takes to their own computer, with their "
                                       "videos and nobody else's ratings. Merge it back as often as you like."),
                                TextRole::Muted));
    layout->addWidget(table_, 1);

    connect(table_, &DataTable::rowActivated, this, &RatersTab::askAssignment);
    connect(table_, &DataTable::menuRequested, this, [this](QMenu* menu, int row) {
        if (row >= 0) {
            addExclusionActions(*menu, document_, table_->table().rows[row][0].text);
        }
    });
    (new LazyRefresh(this, [this] { refresh(); }))->on(document, &Document::studyChanged, &Document::recipeChanged);
}

void RatersTab::refresh() {
    table_->setTable(teamTable(*document_.study(), document_.recipe()));
    table_->setCurrentRow(std::max(0, table_->currentRow()));
    for (QWidget* button : needRater_) {
        button->setEnabled(!currentRater().isEmpty() && !document_.study()->videos.empty());
    }
}

QString RatersTab::currentRater() const {
    return table_->currentRow() < 0 ? QString() : table_->table().rows[table_->currentRow()][0].text;
}

void RatersTab::askRater() {
    askText(this, Tr::tr("Add a rater"), Tr::tr("A name or a code:"), {}, [this](const QString& typed) {
        const QString name = canonicalName(typed);
        document_.edit(Tr::tr("Add a rater"), [this, name](StudyFile& file, const Job&) {
            putRater(file, name);
            return [this, name] {
                refresh();
                table_->setCurrentRow(static_cast<int>(document_.study()->raters.indexOf(name)));
            };
        });
    });
}

void RatersTab::askAssignment() {
    const QString rater = currentRater();
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Assign videos"));
    auto* list = new QListWidget;
    list->setAccessibleName(Tr::tr("Videos"));
    for (const QString& video : document_.study()->videoNames()) {
        (new QListWidgetItem(video, list))
            ->setCheckState(document_.study()->isAssigned(video, rater) ? Qt::Checked : Qt::Unchecked);
    }
    const auto items = list->findItems({}, Qt::MatchContains);
    const auto checkedNames = [list] { return checkedTexts(*list); };
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(makeLabel(Tr::tr("The videos that %1 is to rate:").arg(rater)));
    layout->addWidget(list);
    layout->addWidget(
        makeButton(Tr::tr("All or none"),
                   [=] {
                       const Qt::CheckState state = checkedNames().size() == items.size() ? Qt::Unchecked : Qt::Checked;
                       std::ranges::for_each(items, [state](QListWidgetItem* item) { item->setCheckState(state); });
                   }),
        0, Qt::AlignLeft);
    QPushButton* save = addDialogButtons(*dialog, Tr::tr("Save"), [=, this] {
        // Someone who has all videos also gets those that are added later.
        const QStringList videos = checkedNames().size() == items.size() ? QStringList() : checkedNames();
        document_.change(Tr::tr("Assign videos"),
                         [rater, videos](StudyFile& file) { putAssignment(file, rater, videos); });
        dialog->accept();
    });
    connect(list, &QListWidget::itemChanged, save, [=] { save->setEnabled(!checkedNames().isEmpty()); });
    dialog->resize(380, 480);
    dialog->open();
}

void RatersTab::askPack(bool withMedia) {
    const QString rater = currentRater();
    askFolder(this, Tr::tr("Choose where to put the pack"), [=, this](const QString& parent) {
        const QString name = QFileInfo(document_.path()).completeBaseName() + '-' + safeFileName(rater);
        const PackRequest request{rater, QDir(parent).filePath(name), withMedia};
        document_.work([this, request, path = document_.path()](const Job& job) {
            return [this, summary = makePack(StudyFile::open(path, Access::Read), request, job)] {
                document_.notice(summary.lines(), summary.warnings);
            };
        });
    });
}

} // namespace droll
