#include "ui/annotate/briefing.h"

#include "core/model/text.h"
#include "ui/annotate/centred_card.h"
#include "ui/widgets/controls.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace droll {

Briefing::Briefing(QWidget* parent) : QWidget(parent), text_(new QPlainTextEdit) {
    text_->setObjectName("instructionsText");
    text_->setAccessibleName(Tr::tr("Instructions"));
    text_->setReadOnly(true);
    text_->setMinimumHeight(300);
    text_->document()->setDocumentMargin(12);
    QPushButton* carryOn = makePrimaryButton(Tr::tr("Continue"));
    carryOn->setObjectName("instructionsReadButton");
    carryOn->setAutoDefault(true);
    connect(carryOn, &QPushButton::clicked, this, &Briefing::read);
    setFocusProxy(carryOn);

    QVBoxLayout* card = centredCard(*this, 620);
    card->addWidget(makeLabel(Tr::tr("Instructions"), TextRole::Title));
    card->addWidget(text_);
    card->addWidget(carryOn, 0, Qt::AlignRight);
}

void Briefing::setInstructions(const QString& instructions) {
    if (text_->toPlainText() != instructions) {
        text_->setPlainText(instructions);
    }
}

} // namespace droll
