#include "ui/transcript/transcript_panel.h"

#include "core/transcripts/origin.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/data_table.h"
#include "ui/widgets/lazy_refresh.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace droll {
namespace {

constexpr std::size_t mostListedHits = 1000;

TableData::Cell clockCell(Time time) {
    return {.text = clockText(time), .number = toSeconds(time), .muted = true};
}

} // namespace

TranscriptPanel::TranscriptPanel(Document& document, Learner& learner, TranscriptSet& transcripts, QWidget* parent)
    : QWidget(parent), document_(document), transcripts_(transcripts), actions_(document, learner, transcripts, this),
      search_(new QLineEdit), table_(new DataTable(Tr::tr("Transcript"))), status_(makeLabel({}, TextRole::Muted)),
      firstSteps_(new QWidget) {
    search_->setObjectName("transcriptSearch");
    search_->setPlaceholderText(Tr::tr("Search all videos"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    table_->setObjectName("transcriptRows");
    table_->horizontalHeader()->hide();
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    status_->setObjectName("transcriptStatus");

    auto* more = new QPushButton(Tr::tr("Edit"));
    more->setMenu(actions_.makeMenu(more));
    auto* top = new QHBoxLayout;
    top->addWidget(search_, 1);
    top->addWidget(more);
    auto* steps = new QVBoxLayout(firstSteps_);
    steps->setContentsMargins({});
    for (QAction* action : {actions_.importFile, actions_.transcribe}) {
        QPushButton* button = makeButton(action->text(), [action] { action->trigger(); });
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        steps->addWidget(button);
    }
    steps->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(table_, 1);
    layout->addWidget(status_);
    layout->addWidget(firstSteps_, 1);

    connect(table_, &DataTable::rowChosen, this, [this](int row) {
        const Row chosen = rows_[row];
        searching() ? document_.reveal(chosen.video, chosen.time) : emit seekRequested(chosen.time.start);
    });
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        if (searching() && !rows_.empty()) {
            const int next = (table_->currentRow() + 1) % static_cast<int>(rows_.size());
            table_->setCurrentRow(next);
            document_.reveal(rows_[next].video, rows_[next].time);
        }
    });
    connect(search_, &QLineEdit::textChanged, this, [this] {
        table_->setCurrentIndex({});
        table_->scrollToTop();
        refresh();
    });
    connect(&document, &Document::playheadChanged, this, &TranscriptPanel::followPlayhead);
    (new LazyRefresh(this, [this] { refresh(); }))
        ->on(transcripts, &TranscriptSet::changed)
        ->on(document, &Document::selectionChanged, &Document::studyChanged);
}

void TranscriptPanel::beginSearch() {
    search_->setFocus();
    search_->selectAll();
}

bool TranscriptPanel::searching() const {
    return !search_->text().trimmed().isEmpty();
}

void TranscriptPanel::refresh() {
    rows_.clear();
    searching() ? listHits() : listSentences();
    const bool lacking = !searching() && rows_.empty();
    table_->setVisible(!lacking);
    firstSteps_->setVisible(lacking);
    actions_.update();
    followPlayhead();
}

void TranscriptPanel::listSentences() {
    TableData table{{Tr::tr("Time"), Tr::tr("Text")}, {}};
    const auto shown = transcripts_.current();
    if (shown) {
        for (const Sentence& sentence : shown->transcript.sentences) {
            const QString text = sentence.text();
            rows_.push_back({{}, sentence.time});
            table.rows.push_back({clockCell(sentence.time.start), {.text = text, .toolTip = text}});
        }
    }
    table_->setTable(std::move(table));
    table_->setColumnWidth(1, 0);
    status_->setText(!shown           ? Tr::tr("This video has no transcript yet.")
                     : shown->problem ? shown->problem->cause + ' ' + shown->problem->remedy
                                      : originText(shown->transcript));
}

void TranscriptPanel::listHits() {
    TableData table{{Tr::tr("Video"), Tr::tr("Time"), Tr::tr("Text")}, {}};
    std::size_t count = 0;
    for (const auto& [video, shown] : transcripts_.all()) {
        for (const TranscriptHit& hit : shown->index.find(search_->text())) {
            if (++count <= mostListedHits) {
                const QString sentence = shown->transcript.sentences[hit.sentence].text();
                rows_.push_back({video, hit.time});
                table.rows.push_back(
                    {{.text = video, .toolTip = video, .muted = true},
                     clockCell(hit.time.start),
                     {.text = (hit.offset > 0 ? "…" : "") + sentence.mid(hit.offset), .toolTip = sentence}});
            }
        }
    }
    table_->setTable(std::move(table));
    table_->setColumnWidth(0, std::min(table_->columnWidth(0), width() / 3));
    table_->setColumnWidth(2, 0);
    status_->setText(transcripts_.all().empty() ? Tr::tr("The study has no transcripts yet.")
                     : count > mostListedHits
                         ? Tr::tr("Hits: %1. The first %2 are listed.").arg(count).arg(mostListedHits)
                         : Tr::tr("Hits: %1").arg(count));
}

void TranscriptPanel::followPlayhead() {
    if (!isVisible() || searching()) {
        return;
    }
    const auto next =
        std::ranges::upper_bound(rows_, document_.playhead(), {}, [](const Row& row) { return row.time.start; });
    table_->setCurrentRow(static_cast<int>(next - rows_.begin()) - 1);
}

} // namespace droll
