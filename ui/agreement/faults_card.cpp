#include "ui/agreement/faults_card.h"

#include "core/model/text.h"
#include "ui/agreement/exclusions_card.h"
#include "ui/widgets/controls.h"

namespace droll {
namespace {

QWidget* faultRow(Document& document, const Fault& fault) {
    auto* review = new QPushButton(Tr::tr("Show in Review"));
    QObject::connect(review, &QPushButton::clicked, &document,
                     [&document, fault] { document.reveal(fault.video, fault.span); });
    auto* exclude = new QPushButton(fault.wholeRater ? Tr::tr("Exclude the rater") : Tr::tr("Exclude the take"));
    exclude->setMinimumWidth(140);
    QObject::connect(exclude, &QPushButton::clicked, &document,
                     [&document, fault] { addExclusion(document, fault.exclusion()); });

    QLabel* title = makeLabel(fault.title(), fault.corrected ? TextRole::Muted : TextRole::Body);
    QFont font;
    font.setWeight(fault.corrected ? QFont::Normal : QFont::DemiBold);
    title->setFont(font);
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(title, 2);
    layout->addWidget(makeLabel(fault.rater + " · " + (fault.wholeRater ? Tr::tr("all videos") : fault.video)), 3);
    layout->addWidget(makeLabel(fault.finding, TextRole::Muted), 8);
    layout->addWidget(review);
    layout->addWidget(exclude);
    return row;
}

} // namespace

FaultsCard::FaultsCard(Document& document, QWidget* parent)
    : TitledCard(parent), document_(document), save_(addButton(Tr::tr("Save as CSV…"))), list_(new QVBoxLayout) {
    body().addSpacing(6);
    body().addLayout(list_);
    connect(save_, &QPushButton::clicked, this, [this] { askSaveCsv(table_); });
}

void FaultsCard::setFaults(const Diagnostics& found) {
    constexpr std::size_t mostRows = 60;
    table_ = faultTable(found);
    setTexts(table_.title,
             found.faults.empty()
                 ? Tr::tr("No take looks inverted, idle or drifting.")
                 : Tr::tr("These are suspicions, so look before you exclude. Undo takes an exclusion back."));
    save_->setVisible(!found.faults.empty());
    clearLayout(*list_);
    for (const Fault& fault : std::span(found.faults).first(std::min(found.faults.size(), mostRows))) {
        list_->addWidget(faultRow(document_, fault));
    }
    if (found.faults.size() > mostRows) {
        list_->addWidget(makeLabel(
            Tr::tr("Not shown here, but in the CSV file: %1").arg(found.faults.size() - mostRows), TextRole::Muted));
    }
}

} // namespace droll
