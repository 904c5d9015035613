#include "ui/features/features_tab.h"

#include "ui/features/extract_dialog.h"
#include "ui/features/feature_import_dialog.h"
#include "ui/features/set_details.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/data_table.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/lazy_refresh.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLocale>
#include <QPushButton>
#include <QStackedWidget>

namespace droll {
namespace {

TableData setsTable(const std::vector<StudyFeatures::Set>& sets, std::size_t videos) {
    using Cell = TableData::Cell;
    TableData table{
        {Tr::tr("Set"), Tr::tr("Width"), Tr::tr("Videos"), Tr::tr("Coverage"), Tr::tr("Size"), Tr::tr("Origin")}, {}};
    for (const StudyFeatures::Set& set : sets) {
        const std::optional<FeatureRecipe> recipe = FeatureRecipe::of(set.kind);
        const qsizetype current = set.videos.size() - set.outdated.size();
        Cell coverage = Cell::percent(set.coverage);
        coverage.toolTip = Tr::tr("The share of frames that have values; of those in clips if the study has any.");
        table.rows.push_back(
            {{set.kind.name},
             Cell::count(set.kind.width),
             {Tr::tr("%1 of %2").arg(current).arg(videos), static_cast<double>(current)},
             coverage,
             {QLocale().formattedDataSize(set.bytes, 1, QLocale::DataSizeSIFormat), static_cast<double>(set.bytes)},
             {recipe && recipe->needsModel() ? set.originText() + " · " + recipe->model : set.originText()}});
    }
    return table;
}

} // namespace

FeaturesTab::FeaturesTab(Document& document, StudyFeatures& features, QWidget* parent)
    : QWidget(parent), document_(document), features_(features), proposal_(new Banner), question_(new Banner),
      stack_(new QStackedWidget), empty_(new EmptyState),
      extract_(makeButton(Tr::tr("Extract…"), [this] { askExtract(); })),
      propose_(makeButton(Tr::tr("Propose clips"), [this] { features_.proposeClips(); })),
      sets_(new DataTable(Tr::tr("Feature sets"))), details_(new SetDetails(document, features)) {
    stack_->addWidget(empty_);
    stack_->addWidget(makeContent());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(proposal_);
    layout->addWidget(question_);
    layout->addWidget(stack_, 1);

    (new LazyRefresh(this, [this] { refresh(); }))->on(features, &StudyFeatures::changed);
    (new LazyRefresh(this, [this] { showProposal(); }))
        ->on(features, &StudyFeatures::proposalChanged)
        ->alsoOnEachShow();
    connect(&features, &StudyFeatures::filled, this, [this](const QString& set) { chosen_ = set; });
    connect(&document, &Document::opened, question_, &QWidget::hide);
    connect(sets_, &DataTable::rowChosen, this, [this](int row) {
        chosen_ = sets_->table().rows[row].front().text;
        question_->hide();
        showChosen();
    });
}

QWidget* FeaturesTab::makeContent() {
    propose_->setToolTip(plainToolTip(Tr::tr("Finds the stretches where the subject speaks. Nothing is stored until "
                                             "you accept them.")));
    sets_->horizontalHeader()->setMinimumSectionSize(14 * fontMetrics().averageCharWidth());
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(extract_);
    buttons->addWidget(makeButton(Tr::tr("Import…"), [this] { askFeatureImport(features_, this); }));
    buttons->addWidget(propose_);
    buttons->addStretch();
    buttons->addWidget(makeButton(Tr::tr("Export the set…"), [this] {
        askFolder(this, Tr::tr("Choose a folder for a table per video"),
                  [this, set = chosen_](const QString& folder) { features_.exportTo(set, folder); });
    }));
    buttons->addWidget(makeButton(Tr::tr("Remove the set"), [this] { askRemove(); }));
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addLayout(buttons);
    layout->addWidget(sets_, 1);
    layout->addWidget(details_, 2);
    return content;
}

bool FeaturesTab::canExtract() const {
    return learnIsInstalled() && std::ranges::any_of(document_.study()->videos, &Video::hasMedia);
}

void FeaturesTab::askExtract() {
    (new ExtractDialog(features_, this))->open();
}

void FeaturesTab::refresh() {
    const std::vector<StudyFeatures::Set>& sets = features_.sets();
    stack_->setCurrentIndex(sets.empty() ? 0 : 1);
    if (sets.empty()) {
        showEmptyState();
        return;
    }
    extract_->setEnabled(canExtract());
    propose_->setEnabled(canExtract());
    if (features_.find(chosen_) == nullptr) {
        chosen_ = sets.front().kind.name;
    }
    sets_->setTable(setsTable(sets, document_.study()->videos.size()));
    sets_->horizontalHeader()->setSectionResizeMode(sets_->horizontalHeader()->count() - 1, QHeaderView::Stretch);
    sets_->setCurrentRow(static_cast<int>(features_.find(chosen_) - sets.data()));
    showChosen();
}

void FeaturesTab::showEmptyState() {
    if (!document_.study()) {
        return;
    }
    if (document_.study()->videos.empty()) {
        empty_->setMessage(Tr::tr("Features come from videos"), Tr::tr("The study has none yet."));
        empty_->addButton(Tr::tr("Add videos…"), [this] { emit addVideosRequested(); });
        return;
    }
    empty_->setMessage(Tr::tr("Features are what a model learns from"),
                       Tr::tr("Extract them from the videos' sound, faces and words, or import tables from openSMILE, "
                              "Py-Feat or OpenFace, or .npy files. Extracting needs the videos' media files."));
    if (canExtract()) {
        empty_->addButton(extract_->text(), [this] { askExtract(); });
    }
    empty_->addButton(Tr::tr("Import…"), [this] { askFeatureImport(features_, this); });
    if (canExtract()) {
        empty_->addButton(propose_->text(), [this] { features_.proposeClips(); });
    }
}

void FeaturesTab::showChosen() {
    if (const StudyFeatures::Set* set = features_.find(chosen_)) {
        details_->showSet(*set);
    }
}

void FeaturesTab::showProposal() {
    const StudyFeatures::ClipsByVideo& proposed = features_.proposedClips();
    if (proposed.empty()) {
        proposal_->hide();
        return;
    }
    std::size_t clips = 0;
    std::size_t clipped = 0;
    for (const auto& [name, own] : proposed) {
        const Video* video = document_.study()->video(name);
        clips += own.size();
        clipped += video != nullptr && !video->clips.empty() ? 1 : 0;
    }
    QString text = Tr::tr("Proposed clips: %1, in videos: %2.").arg(clips).arg(proposed.size());
    if (clipped > 0) {
        text += ' ' + Tr::tr("Videos among them that have clips already: %1.").arg(clipped);
    }
    proposal_->showMessage(Banner::Kind::Info, text);
    proposal_->addButton(Tr::tr("Look at them"),
                         [this, video = proposed.begin()->first] { document_.reveal(video, {}); });
    if (clipped < proposed.size()) {
        proposal_->addButton(clipped > 0 ? Tr::tr("Accept where there are none") : Tr::tr("Accept"),
                             [this] { features_.acceptClips(false); });
    }
    if (clipped > 0) {
        proposal_->addButton(Tr::tr("Replace the clips"), [this] { features_.acceptClips(true); });
    }
    proposal_->addButton(Tr::tr("Discard"), [this] { features_.discardClips(); });
}

void FeaturesTab::askRemove() {
    question_->showMessage(Banner::Kind::Warning,
                           Tr::tr("Removing “%1” deletes its files, and cannot be undone.").arg(chosen_));
    question_->addButton(Tr::tr("Remove it"), [this, set = chosen_] {
        question_->hide();
        features_.remove(set);
    });
    question_->addButton(Tr::tr("Keep it"), [this] { question_->hide(); })->setFocus();
}

} // namespace droll
