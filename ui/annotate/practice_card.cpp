#include "ui/annotate/practice_card.h"

#include "core/model/text.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>

namespace droll {

PracticeCard::PracticeCard(QWidget* parent)
    : QWidget(parent), summary_(makeLabel({}, TextRole::Muted)), moments_(new QListWidget) {
    summary_->setObjectName("practiceSummary");
    moments_->setObjectName("practiceMoments");
    moments_->setAccessibleName(Tr::tr("Moments of the practice video"));
    moments_->setFocusPolicy(Qt::TabFocus);
    moments_->setSpacing(2);
    moments_->setMinimumHeight(48);
    moments_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(moments_, signal, this, [this](const QListWidgetItem* item) {
            emit momentChosen(Time(item->data(Qt::UserRole).toLongLong()));
        });
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeLabel(Tr::tr("How the practice went"), TextRole::Heading));
    layout->addWidget(summary_);
    layout->addWidget(moments_, 1);
}

void PracticeCard::setFeedback(const PracticeFeedback& feedback) {
    using Verdict = PracticeFeedback::Verdict;
    const std::size_t inReference = feedback.moments.size() - feedback.count(Verdict::Extra);
    summary_->setText(
        Tr::tr(
            "Moments rated like the reference: %1 of %2. Click one to watch it, with the reference as the small dot.")
            .arg(feedback.count(Verdict::Matched))
            .arg(inReference));
    const std::array verdicts{Tr::tr("%1  Like the reference"), Tr::tr("%1  Only the reference moved"),
                              Tr::tr("%1  In another direction"), Tr::tr("%1  Only you moved")};
    moments_->clear();
    for (const auto& [span, verdict] : feedback.moments) {
        auto* item =
            new QListWidgetItem(verdicts[static_cast<std::size_t>(verdict)].arg(clockText(span.start)), moments_);
        item->setData(Qt::UserRole, qint64{span.start.count()});
    }
}

} // namespace droll
