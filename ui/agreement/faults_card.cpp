#include "ui/agreement/faults_card.h"

#include "core/model/text.h"
#include "ui/agreement/exclusions_card.h"
#include "ui/widgets/controls.h"

#include <QTimer>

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

/// A row takes 2 ms to make and show, so they come in turns. That ends once the list has been cleared.
void addFaultRows(Document& document, QVBoxLayout& list, const std::vector<Fault>& faults, int first) {
    constexpr int rowsPerTurn = 12;
    const int past = std::min(first + rowsPerTurn, static_cast<int>(faults.size()));
    QWidget* last = nullptr;
    for (int index = first; index < past; ++index) {
        last = faultRow(document, faults[index]);
        list.insertWidget(index, last);
    }
    if (past < std::ssize(faults)) {
        QTimer::singleShot(std::chrono::milliseconds(1), last, [&document, &list, faults, past, last] {
            if (list.indexOf(last) >= 0) {
                addFaultRows(document, list, faults, past);
            }
        });
    }
}

} // namespace

FaultsCard::FaultsCard(Document& document, QWidget* parent)
    : TitledCard(parent), document_(document), save_(addButton(Tr::tr("Save as CSV…"))), list_(new QVBoxLayout) {
    body().addSpacing(6);
    body().addLayout(list_);
    connect(save_, &QPushButton::clicked, this, [this] { askSaveCsv(table_); });
}

void FaultsCard::setFaults(const Diagnostics& found) {
    constexpr std::ptrdiff_t mostRows = 60;
    table_ = faultTable(found);
    setTexts(table_.title,
             found.faults.empty()
                 ? Tr::tr("No take looks inverted, idle or drifting.")
                 : Tr::tr("These are suspicions, so look before you exclude. Undo takes an exclusion back."));
    save_->setVisible(!found.faults.empty());
    clearLayout(*list_);
    if (std::ssize(found.faults) > mostRows) {
        list_->addWidget(
            makeLabel(Tr::tr("Not shown here, but in the CSV file: %1").arg(std::ssize(found.faults) - mostRows),
                      TextRole::Muted));
    }
    addFaultRows(document_, *list_,
                 {found.faults.begin(), found.faults.begin() + std::min(std::ssize(found.faults), mostRows)}, 0);
}

} // namespace droll
