#include "ui/widgets/controls.h"

#include "core/model/text.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLayout>
#include <QPushButton>
#include <QScrollArea>

namespace droll {

QLabel* makeLabel(const QString& text, TextRole role, QWidget* parent) {
    constexpr std::array names{"body", "muted", "heading", "title", "figure"};
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(role == TextRole::Body || role == TextRole::Muted);
    label->setProperty("role", names[static_cast<std::size_t>(role)]);
    return label;
}

QPushButton* makePrimaryButton(const QString& text, QWidget* parent) {
    auto* button = new QPushButton(text, parent);
    button->setProperty("role", "primary");
    return button;
}

QPushButton* makeButton(const QString& text, std::function<void()> action) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, std::move(action));
    return button;
}

QPushButton* addDialogButtons(QDialog& dialog, const QString& text, std::function<void()> confirm) {
    auto* buttons = new QDialogButtonBox;
    QPushButton* primary = makePrimaryButton(text);
    primary->setObjectName("confirm");
    buttons->addButton(primary, QDialogButtonBox::AcceptRole);
    buttons->addButton(Tr::tr("Cancel"), QDialogButtonBox::RejectRole);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, std::move(confirm));
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.layout()->addWidget(buttons);
    primary->setDefault(true);
    return primary;
}

QWidget* makeCard(QWidget* parent) {
    auto* card = new QFrame(parent);
    card->setProperty("role", "card");
    return card;
}

QWidget* makeScrollable(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(content);
    return area;
}

QString plainToolTip(const QString& text) {
    return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

void clearLayout(QLayout& layout) {
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)}) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
    }
}

} // namespace droll
