#include "ui/widgets/banner.h"

#include "core/model/text.h"
#include "ui/widgets/accessible.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace droll {

Banner::Banner(QWidget* parent) : QWidget(parent), label_(makeLabel({})), buttons_(new QHBoxLayout) {
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    describeAs(*this, QAccessible::AlertMessage);
    auto* dismiss = new QToolButton;
    dismiss->setText("×");
    dismiss->setAutoRaise(true);
    dismiss->setAccessibleName(Tr::tr("Dismiss"));
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 6, 6, 6);
    layout->addWidget(label_, 1);
    layout->addLayout(buttons_);
    layout->addWidget(dismiss);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::showMessage(Kind kind, const QString& text) {
    kind_ = kind;
    label_->setText(text);
    setAccessibleName(text);
    clearLayout(*buttons_);
    show();
    update();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Banner::showWarnings(const Warnings& warnings) {
    QStringList lines;
    for (const Problem& warning : warnings) {
        lines.append(warning.text());
    }
    if (lines.isEmpty()) {
        hide();
    } else {
        showMessage(Kind::Warning, lines.join('\n'));
    }
}

QPushButton* Banner::addButton(const QString& text, std::function<void()> action) {
    auto* button = new QPushButton(text);
    connect(button, &QPushButton::clicked, this, std::move(action));
    buttons_->addWidget(button);
    return button;
}

QString Banner::text() const {
    return isHidden() ? QString() : label_->text();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    const QColor colour = std::array{theme.accent, theme.warning, theme.danger}[static_cast<std::size_t>(kind_)];
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(withAlpha(colour, 0.7));
    painter.setBrush(blend(theme.surface, colour, 0.12));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
}

} // namespace droll
