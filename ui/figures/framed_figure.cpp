#include "ui/figures/framed_figure.h"

#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QWidget>

namespace droll {

QWidget* framedFigure(QWidget* figure) {
    QWidget* card = makeCard();
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(figure);
    return card;
}

} // namespace droll
