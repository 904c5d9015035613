#pragma once

#include "core/model/series.h"

#include <QColor>
#include <QTableView>

#include <optional>
#include <vector>

namespace droll {

/// A table as a value, for a page, a CSV file and a report alike. All its texts are plain.
struct TableData {
    struct Cell {
        QString text = {};
        /// Set for a number, also a missing one: it is what sorts and what a CSV file gets, and it aligns right.
        std::optional<double> number = {};
        QColor background = {};
        QString toolTip = {};
        bool muted = false;

        /// Three decimals, or a dash.
        [[nodiscard]] static Cell coefficient(double value);
        [[nodiscard]] static Cell percent(double share);
        [[nodiscard]] static Cell count(std::size_t value);
    };

    QStringList columns;
    std::vector<std::vector<Cell>> rows; ///< Each as long as `columns`.

    /// Throws Error.
    void saveCsv(const QString& path) const;
};

/// Shows a TableData. A click on a header sorts, and the context menu saves it as CSV.
class DataTable : public QTableView {
    Q_OBJECT

public:
    /// `name` is its accessible name, and the proposed file name.
    explicit DataTable(const QString& name, QWidget* parent = nullptr);

    /// Keeps the order, the current cell and the scroll position.
    void setTable(TableData table);
    [[nodiscard]] const TableData& table() const;
    /// Rows count as in the TableData, however the view is sorted. −1 if there is none.
    [[nodiscard]] int currentRow() const;
    [[nodiscard]] std::vector<int> selectedRows() const;
    void setCurrentRow(int row);
    void askSaveCsv();

signals:
    /// A click, or a move with the keys.
    void rowChosen(int row, int column);
    /// A double click, or Enter.
    void rowActivated(int row, int column);
    /// The context menu is about to show; receivers may add to it. `row` may be −1.
    void menuRequested(QMenu* menu, int row, int column);

protected:
    [[nodiscard]] int sizeHintForColumn(int column) const override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;
    Model* model_;
};

} // namespace droll
