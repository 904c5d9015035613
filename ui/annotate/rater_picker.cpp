#include "ui/annotate/rater_picker.h"

#include "core/model/text.h"
#include "ui/annotate/centred_card.h"
#include "ui/widgets/controls.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace droll {

RaterPicker::RaterPicker(QWidget* parent)
    : QWidget(parent), list_(new QListWidget), typed_(new QLineEdit), start_(makePrimaryButton({})) {
    list_->setObjectName("raterList");
    list_->setAccessibleName(Tr::tr("Raters"));
    list_->setSpacing(2);
    typed_->setObjectName("raterName");
    typed_->setAccessibleName(Tr::tr("Your name or code"));
    typed_->setPlaceholderText(Tr::tr("Your name or code"));
    start_->setObjectName("raterStartButton");
    start_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFocusProxy(typed_);

    QVBoxLayout* card = centredCard(*this, 420);
    card->addWidget(makeLabel(Tr::tr("Who is rating?"), TextRole::Title));
    card->addWidget(makeLabel(Tr::tr("Use the same name each time. You see only your own work, and carry on where you "
                                     "stopped."),
                              TextRole::Muted));
    card->addWidget(list_);
    card->addWidget(typed_);
    card->addWidget(start_);

    connect(list_, &QListWidget::itemSelectionChanged, this, [this] {
        if (!list_->selectedItems().isEmpty()) {
            typed_->setText(list_->selectedItems().front()->text());
        }
    });
    connect(typed_, &QLineEdit::textEdited, list_, &QListWidget::clearSelection);
    connect(typed_, &QLineEdit::textChanged, this, &RaterPicker::showName);
    connect(list_, &QListWidget::itemActivated, this, &RaterPicker::confirm);
    connect(typed_, &QLineEdit::returnPressed, this, &RaterPicker::confirm);
    connect(start_, &QPushButton::clicked, this, &RaterPicker::confirm);
    list_->hide();
    showName();
}

void RaterPicker::setRaters(const QStringList& raters) {
    if (std::exchange(raters_, raters) != raters) {
        constexpr int mostRowsShown = 10;
        list_->clear();
        list_->addItems(raters);
        list_->setVisible(!raters.isEmpty());
        list_->setMaximumHeight(std::min(list_->count(), mostRowsShown) * (std::max(0, list_->sizeHintForRow(0)) + 4) +
                                6);
        showName();
    }
}

void RaterPicker::reset() {
    list_->setCurrentRow(-1);
    typed_->clear();
}

void RaterPicker::step(int rows) {
    if (list_->count() > 0) {
        list_->setCurrentRow(std::clamp(list_->currentRow() + rows, 0, list_->count() - 1));
    }
}

void RaterPicker::confirm() {
    if (!name().isEmpty()) {
        emit chosen(name());
    }
}

QString RaterPicker::name() const {
    const QString typed = canonicalName(typed_->text());
    const auto known = std::ranges::find_if(
        raters_, [&](const QString& rater) { return rater.compare(typed, Qt::CaseInsensitive) == 0; });
    return raters_.contains(typed) || known == raters_.end() ? typed : *known;
}

void RaterPicker::showName() {
    const QString rater = name();
    const QString text = raters_.contains(rater) ? Tr::tr("Carry on as %1") : Tr::tr("Begin as a new rater, %1");
    start_->setText(rater.isEmpty() ? Tr::tr("Continue") : text.arg(rater).replace('&', "&&"));
    start_->setEnabled(!rater.isEmpty());
}

} // namespace droll
