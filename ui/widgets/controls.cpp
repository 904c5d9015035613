#include "ui/widgets/controls.h"

#include <QLabel>
#include <QLayout>
#include <QPushButton>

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

QWidget* makeCard(QWidget* parent) {
    auto* card = new QFrame(parent);
    card->setProperty("role", "card");
    return card;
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
