#include "ui/review/dispute_panel.h"

#include "core/model/decimals.h"
#include "core/model/scheme_words.h"
#include "core/model/text.h"
#include "ui/widgets/data_table.h"
#include "ui/widgets/lazy_refresh.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>

namespace droll {
namespace {

constexpr std::size_t mostListedDisputes = 2000;
constexpr int presenceKind = -1;

QString campsText(const Dispute& dispute, bool sparse) {
    if (!sparse) {
        return Tr::tr("SD %1").arg(decimalText(dispute.score, 'f', 2));
    }
    return dispute.dimension ? QString("%1 + / %2 −").arg(dispute.inFavour).arg(dispute.against)
                             : Tr::tr("%1 of %2").arg(dispute.inFavour).arg(dispute.inFavour + dispute.against);
}

} // namespace

DisputePanel::DisputePanel(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), kind_(new QComboBox), table_(new DataTable(Tr::tr("Disputed moments"))) {
    kind_->setAccessibleName(Tr::tr("What is disputed"));
    table_->setObjectName("disputes");
    table_->setTextElideMode(Qt::ElideMiddle);
    table_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(kind_, &QComboBox::activated, this, &DisputePanel::fillTable);
    connect(table_, &DataTable::rowChosen, this, [this](int row) {
        chosen_ = *listed_[row];
        document_.reveal(chosen_.video, chosen_.span);
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(kind_);
    layout->addWidget(table_);
    (new LazyRefresh(this, [this] { find(); }))->on(document, &Document::analysisChanged);
}

void DisputePanel::find() {
    worker_.runInstead(
        [this, analysis = document_.analysis()](const Job& job) {
            return [this, analysis, disputes = analysis ? findDisputes(analysis->gold, job) : std::vector<Dispute>()] {
                analysis_ = analysis;
                disputes_ = disputes;
                const QVariant chosen = kind_->currentData();
                kind_->clear();
                if (analysis && analysis->gold.recipe.votes()) {
                    kind_->addItem(analysis->gold.scheme.isHumor() ? Tr::tr("Whether it is humor")
                                                                   : Tr::tr("Whether anything happens"),
                                   presenceKind);
                }
                for (std::size_t d = analysis ? analysis->gold.scheme.dimensions.size() : 0; d-- > 0;) {
                    kind_->addItem(Tr::tr("Its %1").arg(shownName(analysis->gold.scheme.dimensions[d].name)),
                                   static_cast<int>(d));
                }
                kind_->setCurrentIndex(std::max(0, kind_->findData(chosen)));
                fillTable();
            };
        },
        [this](const Problem& problem) { emit document_.failed(problem); });
}

void DisputePanel::fillTable() {
    TableData table{{Tr::tr("Video"), Tr::tr("Time"), Tr::tr("Raters")}, {}};
    listed_.clear();
    const int kind = kind_->currentData().toInt();
    for (const Dispute& dispute : disputes_) {
        if ((dispute.dimension ? static_cast<int>(*dispute.dimension) : presenceKind) != kind ||
            listed_.size() == mostListedDisputes) {
            continue;
        }
        const bool settled = std::ranges::any_of(document_.study()->notes, [&](const Note& note) {
            return note.ruling && note.video == dispute.video && note.span.start < dispute.span.end &&
                   dispute.span.start < note.span.end;
        });
        listed_.push_back(&dispute);
        table.rows.push_back(
            {{.text = dispute.video, .toolTip = dispute.video, .muted = settled},
             {.text = clockText(dispute.span.start), .number = toSeconds(dispute.span.start), .muted = settled},
             {.text = (settled ? "✓ " : "") + campsText(dispute, analysis_->gold.recipe.votes()), .muted = settled}});
    }
    table_->setTable(std::move(table));
    const auto playing = std::ranges::find_if(listed_, [&](const Dispute* dispute) {
        return dispute->video == chosen_.video && dispute->span == chosen_.span;
    });
    table_->setCurrentRow(playing == listed_.end() ? -1 : static_cast<int>(playing - listed_.begin()));
    table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
}

} // namespace droll
