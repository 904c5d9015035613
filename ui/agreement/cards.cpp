#include "ui/agreement/cards.h"

#include "core/formats/file_names.h"
#include "core/model/text.h"
#include "ui/figures/chart_view.h"
#include "ui/widgets/accessible.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QHeaderView>
#include <QMenu>

namespace droll {

TitledCard::TitledCard(QWidget* parent)
    : QFrame(parent), heading_(makeLabel({}, TextRole::Heading)), caption_(makeLabel({}, TextRole::Muted)),
      head_(new QHBoxLayout), body_(new QVBoxLayout(this)) {
    setProperty("role", "card");
    describeAs(*this, QAccessible::Grouping);
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* texts = new QVBoxLayout;
    texts->setSpacing(2);
    texts->addWidget(heading_);
    texts->addWidget(caption_);
    head_->addLayout(texts, 1);
    body_->setContentsMargins(16, 12, 16, 12);
    body_->setAlignment(Qt::AlignTop);
    body_->addLayout(head_);
}

void TitledCard::setTexts(const QString& heading, const QString& caption) {
    setAccessibleName(heading);
    heading_->setText(heading);
    caption_->setText(caption);
    caption_->setVisible(!caption.isEmpty());
}

QPushButton* TitledCard::addButton(const QString& text) {
    auto* button = new QPushButton(text);
    head_->addWidget(button, 0, Qt::AlignTop);
    return button;
}

void TitledCard::askSaveCsv(const ResultTable& table) {
    askSavePath(
        this, Tr::tr("Save the table"), safeFileName(table.title) + ".csv", Tr::tr("Tables (*.csv)"),
        [this, saved = tableDataOf(table)](const QString& path) { runReporting(this, [&] { saved.saveCsv(path); }); });
}

ChartCard::ChartCard(QWidget* parent) : TitledCard(parent), view_(new ChartView({})) {
    body().addWidget(view_);
    auto* menu = new QMenu(this);
    menu->addAction(Tr::tr("Plot as PNG, SVG or PDF…"), view_, &Figure::askSave);
    menu->addAction(Tr::tr("Numbers as CSV…"), this, [this] { askSaveCsv(view_->chart()->table()); });
    addButton(Tr::tr("Save"))->setMenu(menu);
}

void ChartCard::setExhibit(Exhibit exhibit) {
    setTexts(exhibit.chart->table().title, exhibit.caption);
    view_->setChart(std::move(exhibit.chart));
}

TableCard::TableCard(IntervalsAs intervals, QWidget* parent)
    : TitledCard(parent), intervals_(intervals), view_(new DataTable({})) {
    body().addWidget(view_);
    if (intervals == IntervalsAs::ToolTips) {
        QPushButton* toggle = addButton(Tr::tr("Intervals"));
        toggle->setCheckable(true);
        connect(toggle, &QPushButton::toggled, this, [this](bool shown) {
            intervals_ = shown ? IntervalsAs::Columns : IntervalsAs::ToolTips;
            fill();
        });
    }
    connect(addButton(Tr::tr("Save as CSV…")), &QPushButton::clicked, this, [this] { askSaveCsv(table_); });
}

void TableCard::setTable(ResultTable table, const QString& caption) {
    table_ = std::move(table);
    setTexts(table_.title, caption);
    view_->setAccessibleName(table_.title);
    fill();
}

void TableCard::fill() {
    constexpr int mostRows = 14;
    constexpr int narrowestColumn = 96;
    constexpr int frameAndScrollBar = 14;
    view_->setTable(tableDataOf(table_, intervals_));
    for (int column = 0; column < view_->table().columns.size(); ++column) {
        view_->setColumnWidth(column, std::max(view_->columnWidth(column), narrowestColumn));
    }
    view_->setFixedHeight(view_->horizontalHeader()->sizeHint().height() + frameAndScrollBar +
                          std::min(static_cast<int>(table_.rows.size()), mostRows) *
                              view_->verticalHeader()->defaultSectionSize());
}

NumberCard::NumberCard(QWidget* parent)
    : QFrame(parent), name_(makeLabel({}, TextRole::Heading)), kind_(makeLabel({}, TextRole::Muted)),
      number_(makeLabel({}, TextRole::Figure)), remark_(makeLabel({}, TextRole::Muted)) {
    setProperty("role", "card");
    describeAs(*this, QAccessible::Grouping);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    kind_->setWordWrap(false);
    auto* top = new QHBoxLayout;
    top->setSpacing(8);
    top->addWidget(name_, 1);
    top->addWidget(kind_);
    auto* bottom = new QHBoxLayout;
    bottom->setSpacing(12);
    bottom->addWidget(number_);
    bottom->addWidget(remark_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 10, 16, 8);
    layout->setSpacing(2);
    layout->addLayout(top);
    layout->addLayout(bottom, 1);
}

void NumberCard::setTexts(const QString& name, const QString& kind, const QString& number, const QString& remark) {
    name_->setText(name);
    kind_->setText(kind);
    number_->setText(number);
    remark_->setText(remark);
    setAccessibleName(name);
    setAccessibleDescription(number + ' ' + remark);
}

} // namespace droll
