#include "ui/widgets/data_table.h"

#include "core/formats/file_names.h"
#include "core/formats/table_writer.h"
#include "core/model/text.h"
#include "core/tasks/output_file.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/theme.h"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>

#include <numeric>

namespace droll {

TableData::Cell TableData::Cell::coefficient(double value) {
    return {coefficientText(value), value};
}

TableData::Cell TableData::Cell::percent(double share) {
    return {isMissing(share) ? "–" : percentText(share), share};
}

TableData::Cell TableData::Cell::count(std::size_t value) {
    return {QString::number(value), static_cast<double>(value)};
}

void TableData::saveCsv(const QString& path) const {
    OutputFile file(path);
    TableWriter writer(file.device());
    writer.header(columns);
    for (const std::vector<Cell>& row : rows) {
        for (const Cell& cell : row) {
            cell.number ? writer.number(*cell.number) : writer.text(cell.text);
        }
        writer.endRow();
    }
    writer.finish();
    file.commit();
}

namespace {

/// What a click on each heading does.
void addSortMenu(QMenu& menu, QHeaderView& header, const QStringList& columns) {
    QMenu* choices = menu.addMenu(Tr::tr("Sort by"));
    for (int column = 0; QString name : columns) {
        const bool sorted = header.sortIndicatorSection() == column;
        const bool descends = sorted && header.sortIndicatorOrder() == Qt::AscendingOrder;
        QAction* action = choices->addAction(name.replace('&', "&&"), &header, [&header, column, descends] {
            header.setSortIndicatorShown(true);
            header.setSortIndicator(column, descends ? Qt::DescendingOrder : Qt::AscendingOrder);
        });
        action->setCheckable(true);
        action->setChecked(sorted);
        action->setVisible(!header.isSectionHidden(column++));
    }
}

} // namespace

class DataTable::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    [[nodiscard]] const TableData& table() const { return table_; }
    [[nodiscard]] int tableRow(const QModelIndex& index) const { return index.isValid() ? order_[index.row()] : -1; }
    [[nodiscard]] QModelIndex indexOf(int tableRow, int column) const {
        return index(static_cast<int>(std::ranges::find(order_, tableRow) - order_.begin()), column);
    }

    void setTable(TableData table) {
        beginResetModel();
        table_ = std::move(table);
        order_.resize(table_.rows.size());
        std::iota(order_.begin(), order_.end(), 0);
        if (sortColumn_ >= 0 && sortColumn_ < table_.columns.size()) {
            std::ranges::stable_sort(
                order_, [&](int a, int b) { return before(table_.rows[a][sortColumn_], table_.rows[b][sortColumn_]); });
        }
        endResetModel();
    }

    void sort(int column, Qt::SortOrder order) override {
        sortColumn_ = column;
        ascending_ = order == Qt::AscendingOrder;
        setTable(table_);
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(order_.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(table_.columns.size());
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal || section >= table_.columns.size()) {
            return {};
        }
        if (role == Qt::TextAlignmentRole && !table_.rows.empty()) {
            return alignmentOf(table_.rows[0][section]);
        }
        return role == Qt::DisplayRole ? table_.columns[section] : QVariant();
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const TableData::Cell& cell = table_.rows[tableRow(index)][index.column()];
        switch (role) {
        case Qt::DisplayRole:
            // A figure space keeps a number off the text in the next column.
            return cell.number ? cell.text + QChar(0x2007) : cell.text;
        case Qt::TextAlignmentRole:
            return alignmentOf(cell);
        case Qt::BackgroundRole:
            return cell.background.isValid() ? cell.background : QVariant();
        case Qt::ForegroundRole:
            if (cell.background.isValid() && cell.background.alpha() == 255) {
                return textOn(cell.background);
            }
            return cell.muted ? Theme::current().muted : QVariant();
        case Qt::AccessibleDescriptionRole:
            return cell.toolTip;
        case Qt::ToolTipRole:
            return cell.toolTip.isEmpty() ? QVariant() : plainToolTip(cell.toolTip);
        default:
            return {};
        }
    }

private:
    static QVariant alignmentOf(const TableData::Cell& cell) {
        return static_cast<int>(Qt::AlignVCenter | (cell.number ? Qt::AlignRight : Qt::AlignLeft));
    }

    /// Numbers, then texts, with missing numbers last in either direction.
    [[nodiscard]] bool before(const TableData::Cell& a, const TableData::Cell& b) const {
        const double x = a.number.value_or(missing);
        const double y = b.number.value_or(missing);
        if (isMissing(x) != isMissing(y)) {
            return isMissing(y);
        }
        if (isMissing(x)) {
            return ascending_ ? Bytewise()(a.text, b.text) : Bytewise()(b.text, a.text);
        }
        return ascending_ ? x < y : y < x;
    }

    TableData table_;
    std::vector<int> order_;
    int sortColumn_ = -1;
    bool ascending_ = true;
};

DataTable::DataTable(const QString& name, QWidget* parent) : QTableView(parent), model_(new Model(this)) {
    setAccessibleName(name);
    setModel(model_);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 11);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setResizeContentsPrecision(40);
    setSortingEnabled(true);
    // The indicator takes room in every column, so it appears with the first sort.
    horizontalHeader()->setSortIndicatorShown(false);
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this,
            [this] { horizontalHeader()->setSortIndicatorShown(true); });
    connect(this, &QTableView::clicked, this,
            [this](const QModelIndex& index) { emit rowChosen(model_->tableRow(index), index.column()); });
    connect(this, &QTableView::activated, this,
            [this](const QModelIndex& index) { emit rowActivated(model_->tableRow(index), index.column()); });
}

void DataTable::setTable(TableData table) {
    const int row = currentRow();
    const int column = currentIndex().column();
    const int scroll = verticalScrollBar()->value();
    model_->setTable(std::move(table));
    resizeColumnsToContents();
    if (row >= 0) {
        setCurrentIndex(model_->indexOf(row, column));
    }
    verticalScrollBar()->setValue(scroll);
}

const TableData& DataTable::table() const {
    return model_->table();
}

int DataTable::currentRow() const {
    return model_->tableRow(currentIndex());
}

std::vector<int> DataTable::selectedRows() const {
    std::vector<int> rows;
    for (const QModelIndex& index : selectionModel()->selectedRows()) {
        rows.push_back(model_->tableRow(index));
    }
    return rows;
}

void DataTable::setCurrentRow(int row) {
    if (row != currentRow()) {
        setCurrentIndex(model_->indexOf(row, 0));
    }
}

void DataTable::askSaveCsv() {
    askSavePath(this, Tr::tr("Save the table"), safeFileName(accessibleName()) + ".csv", Tr::tr("Tables (*.csv)"),
                [this](const QString& path) { runReporting(this, [&] { table().saveCsv(path); }); });
}

void DataTable::contextMenuEvent(QContextMenuEvent* event) {
    const QModelIndex index = event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    emit menuRequested(menu, model_->tableRow(index), index.column());
    menu->addSeparator();
    if (isSortingEnabled() && !horizontalHeader()->isHidden() && !table().rows.empty()) {
        addSortMenu(*menu, *horizontalHeader(), table().columns);
    }
    menu->addAction(Tr::tr("Save as CSV…"), this, &DataTable::askSaveCsv);
    menu->popup(event->globalPos());
}

int DataTable::sizeHintForColumn(int column) const {
    constexpr int air = 12;
    return QTableView::sizeHintForColumn(column) + air;
}

void DataTable::keyPressEvent(QKeyEvent* event) {
    const QModelIndex before = currentIndex();
    QTableView::keyPressEvent(event);
    if (currentIndex() != before && currentIndex().isValid()) {
        emit rowChosen(currentRow(), currentIndex().column());
    }
}

} // namespace droll
