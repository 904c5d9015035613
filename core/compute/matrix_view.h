#pragma once

#include <cstddef>

namespace droll {

/// Rows of consecutive values that someone else owns. Rows that are only read may overlap.
template <class Value>
struct RowsOf {
    Value* data = nullptr;
    std::size_t rows = 0;
    std::size_t columns = 0;
    std::size_t step = 0; ///< From one row's start to the next one's. With 0, one row stands for all.

    [[nodiscard]] Value* row(std::size_t index) const { return data + index * step; }
    [[nodiscard]] RowsOf rowsFrom(std::size_t first, std::size_t count) const {
        return {data == nullptr ? nullptr : row(first), count, columns, step};
    }
    [[nodiscard]] RowsOf columnsFrom(std::size_t first, std::size_t count) const {
        return {data + first, rows, count, step};
    }
    operator RowsOf<const Value>() const { return {data, rows, columns, step}; }
};

using InRows = RowsOf<const float>;
using OutRows = RowsOf<float>;

} // namespace droll
