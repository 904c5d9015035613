#pragma once

#include "core/formats/table.h"
#include "core/model/error.h"

#include <array>
#include <string_view>
#include <vector>

namespace droll {

/// Walks through the rows of a table that are not empty. The table outlives it; a copy walks on by itself.
class Rows {
public:
    explicit Rows(const Table& table);

    /// Moves to the next row; false at the end. Throws Error for a row past the limits.
    bool next();
    /// The same for the rows under a header of `width` columns. It passes over notes that start with #, and calls
    /// requireCells.
    bool nextOf(std::size_t width);
    /// From now on a row that is only "" counts as a row of one empty cell.
    void keepEmptyQuotes() { keepsEmptyQuotes_ = true; }
    /// Throws Error if the row is cut short, or has cells past a header of `width` columns.
    void requireCells(std::size_t width) const;

    /// Throws Error if this is the last row and the cell calls it a total, which would pass for a name.
    void refuseTotals(std::size_t column) const;

    [[nodiscard]] std::size_t size() const { return count_; }
    /// The number of cells up to the last that is not empty.
    [[nodiscard]] std::size_t filled() const;
    /// The cell's bytes without the spaces and quotes around them, valid as long as the table. Empty past size().
    [[nodiscard]] std::string_view cell(std::size_t column) const {
        return column < count_ ? cells_[column] : std::string_view();
    }
    /// The cell as a canonical name, as it was before TableWriter quoted and guarded it.
    [[nodiscard]] QString text(std::size_t column) const;
    /// The same with its spaces and line breaks as they are. A vertical tab is a line break, as in Word.
    [[nodiscard]] QString verbatim(std::size_t column) const;
    /// The name that a writer which quotes nothing spread over the cells from `first` up to `past`.
    [[nodiscard]] QString rejoined(std::size_t first, std::size_t past) const;

    /// Where the row starts in the file, from 1.
    [[nodiscard]] qint64 line() const { return line_; }
    /// False for a last row that has no line end, as in a file that was cut off.
    [[nodiscard]] bool ended() const { return ended_; }
    [[nodiscard]] const Table& table() const { return *table_; }
    /// An Error placed at this row.
    [[nodiscard]] Error error(QString cause, QString remedy) const;

private:
    bool split();
    const char* splitCell(const char* from, std::string_view& cell);
    [[nodiscard]] bool endsCell(const char* at) const;

    const Table* table_;
    const char* at_;
    const char* end_;
    std::array<bool, 256> stops_{}; ///< The bytes that may end a cell.
    std::vector<std::string_view> cells_;
    std::size_t count_ = 0;
    qint64 line_ = 0;
    qint64 nextLine_ = 1;
    bool ended_ = true;
    bool keepsEmptyQuotes_ = false;
};

} // namespace droll
