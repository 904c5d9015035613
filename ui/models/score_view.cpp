#include "ui/models/score_view.h"

#include "ui/figures/framed_figure.h"
#include "ui/figures/score_figure.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/data_table.h"

namespace droll {

ScoreView::ScoreView(const QString& name, QWidget* parent)
    : QWidget(parent), figure_(new ScoreFigure(name)), table_(new DataTable(name)),
      note_(makeLabel({}, TextRole::Muted)) {
    table_->horizontalHeader()->setMinimumSectionSize(fontMetrics().horizontalAdvance("−0.00000"));
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addWidget(framedFigure(figure_), 0, 0);
    layout->addWidget(table_, 0, 1);
    layout->addWidget(note_, 1, 0, 1, 2);
    layout->setRowStretch(0, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);
    showNothing();
}

void ScoreView::setNote(const QString& note) {
    note_->setText(note);
}

void ScoreView::showNothing() {
    figure_->showNothing();
    table_->setTable({});
    note_->clear();
}

void fillNarrowTable(DataTable& table, TableData data) {
    // Room for a sort arrow in every heading would take a fifth of the width.
    table.horizontalHeader()->setSortIndicatorShown(false);
    table.setTextElideMode(Qt::ElideMiddle);
    table.setTable(std::move(data));
    table.horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
}

} // namespace droll
