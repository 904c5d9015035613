#include "ui/widgets/empty_state.h"

#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace droll {

EmptyState::EmptyState(QWidget* parent)
    : QWidget(parent), heading_(makeLabel({}, TextRole::Heading)), nextStep_(makeLabel({}, TextRole::Muted)),
      buttons_(new QHBoxLayout) {
    auto* column = new QVBoxLayout;
    column->setSpacing(12);
    column->addStretch(2);
    for (QLabel* label : {heading_, nextStep_}) {
        label->setWordWrap(true);
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    buttons_->setAlignment(Qt::AlignCenter);
    column->addLayout(buttons_);
    column->addStretch(3);

    auto* layout = new QHBoxLayout(this);
    layout->addStretch(1);
    layout->addLayout(column, 3);
    layout->addStretch(1);
}

void EmptyState::setMessage(const QString& heading, const QString& nextStep) {
    heading_->setText(heading);
    nextStep_->setText(nextStep);
    clearLayout(*buttons_);
}

QPushButton* EmptyState::addButton(const QString& text, std::function<void()> action) {
    auto* button = buttons_->count() == 0 ? makePrimaryButton(text) : new QPushButton(text);
    connect(button, &QPushButton::clicked, this, std::move(action));
    buttons_->addWidget(button);
    return button;
}

} // namespace droll
