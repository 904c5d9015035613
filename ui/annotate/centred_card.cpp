#include "ui/annotate/centred_card.h"

#include "ui/widgets/controls.h"

#include <QWidget>

namespace droll {

QVBoxLayout* centredCard(QWidget& page, int width) {
    QWidget* card = makeCard();
    card->setFixedWidth(width);
    auto* row = new QHBoxLayout;
    row->addStretch();
    row->addWidget(card);
    row->addStretch();
    auto* column = new QVBoxLayout(&page);
    column->addStretch(2);
    column->addLayout(row);
    column->addStretch(3);

    auto* content = new QVBoxLayout(card);
    content->setContentsMargins(28, 24, 28, 28);
    content->setSpacing(12);
    return content;
}

} // namespace droll
