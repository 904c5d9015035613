#include "core/compute/activate_values.h"
#include "core/compute/product.h"

#include <new>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/compute/product_kernels.cpp"
#include <hwy/foreach_target.h>
// It must follow foreach_target.h.
#include "core/compute/product_quarters.h"

HWY_BEFORE_NAMESPACE();
namespace droll::HWY_NAMESPACE {

template <std::size_t Group>
RoundedVectors roundColumns(InRows matrix) {
    RoundedVectors rounded = allocate(matrix.columns, matrix.rows, Group);
    const std::size_t columns = matrix.columns;
    std::vector<float> gains(columns);
    for (std::size_t row = 0; row < matrix.rows; ++row) {
        const float* values = matrix.row(row);
#pragma omp simd
        for (std::size_t column = 0; column < columns; ++column) {
            gains[column] += values[column] * values[column];
        }
    }
    for (std::size_t column = 0; column < columns; ++column) {
        rounded.scales[column] = scaleFor(gains[column]);
        gains[column] = gainFor(gains[column]);
    }
    // Eight pairs at a time, so that whole cache lines are written.
    constexpr std::size_t linesAtOnce = 8;
    const std::size_t padded = rounded.scales.size();
    const std::vector<float> zeros(matrix.rows % 2 * columns);
    std::vector<std::int32_t> lines(linesAtOnce * padded);
    for (std::size_t first = 0; first < rounded.pairs; first += linesAtOnce) {
        const std::size_t count = std::min(linesAtOnce, rounded.pairs - first);
        for (std::size_t line = 0; line < count; ++line) {
            const std::size_t row = 2 * (first + line);
            const float* low = matrix.row(row);
            const float* high = row + 1 < matrix.rows ? matrix.row(row + 1) : zeros.data();
            std::int32_t* out = &lines[line * padded];
#pragma omp simd
            for (std::size_t column = 0; column < columns; ++column) {
                out[column] = roundPair(low[column] * gains[column], high[column] * gains[column]);
            }
        }
        for (std::size_t column = 0; column < padded; column += Group) {
            std::int32_t* target = rounded.values.get() + column * rounded.pairs + first * Group;
            for (std::size_t line = 0; line < count; ++line) {
                hwy::CopyBytes<Group * sizeof(std::int32_t)>(&lines[line * padded + column], target + line * Group);
            }
        }
    }
    return rounded;
}

template <std::size_t Group>
void multiplyBlock(const RoundedVectors& left, const RoundedVectors& right, OutRows result, const Finish& finish) {
    const std::size_t pairs = right.pairs;
    const std::size_t tiles = (left.count + tileRows - 1) / tileRows;
    Tile tile;
    for (std::size_t column = 0; column < right.count; column += tileColumns) {
        const std::int32_t* group = right.values.get() + column * pairs;
        for (std::size_t top = 0; top < left.count; top += tileRows) {
            if (column + tileColumns < right.count) {
                fetchGroupPart(group + pairs * tileColumns, pairs * tileColumns, top / tileRows, tiles);
            }
            fetchTile(top + tileRows, column, result, finish);
            multiplyTile<Group>(left.values.get() + top * pairs, group, pairs, tile);
            finishTile(tile, top, column, left, right, result, finish);
        }
    }
}

void roundLastingFactorOn(InRows matrix, RoundedVectors& rounded) {
    constexpr std::size_t smallestQuartered = 512;
    const bool pays = std::min(matrix.rows, matrix.columns) >= smallestQuartered && matrix.rows % bandColumns == 0 &&
                      matrix.columns % 4 == 0;
    rounded = pays ? quarterRight(matrix) : roundRows(matrix, tileColumns);
}

void roundFactorOn(InRows matrix, Vectors vectors, RoundedVectors& rounded) {
    rounded = vectors == Vectors::Rows ? roundRows(matrix, tileColumns) : roundColumns<tileColumns>(matrix);
}

void multiplyOn(InRows left, Vectors vectors, const RoundedVectors& right, OutRows result, const Finish& finish) {
    // A block of the left factor stays in the second-level cache while the right one passes through.
    constexpr std::size_t blockBytes = 256 * 1024;
    const std::size_t fitting = blockBytes / (std::max<std::size_t>(right.pairs, 1) * sizeof(std::int32_t) * tileRows);
    const std::size_t height = right.quartered ? 2 * tileRows : tileRows;
    const std::size_t tiles = (result.rows + height - 1) / height;
    constexpr std::size_t mostQuarteredTiles = 17;
    const std::size_t mostTiles = right.quartered ? mostQuarteredTiles : std::clamp<std::size_t>(fitting, 12, 24);
    const std::size_t blocks = (tiles + mostTiles - 1) / mostTiles;
    for (std::size_t block = 0; block < blocks; ++block) {
        const std::size_t top = block * tiles / blocks * height;
        const std::size_t count = std::min((block + 1) * tiles / blocks * height, result.rows) - top;
        const Finish part{finish.bias, finish.addend.rowsFrom(top, count), finish.activation};
        if (right.quartered) {
            multiplyQuartered(quarterLeft(left.rowsFrom(top, count)), right, result.rowsFrom(top, count), part);
        } else if (vectors == Vectors::Rows) {
            multiplyBlock<1>(roundRows(left.rowsFrom(top, count), 1), right, result.rowsFrom(top, count), part);
        } else {
            multiplyBlock<tileRows>(roundColumns<tileRows>(left.columnsFrom(top, count)), right,
                                    result.rowsFrom(top, count), part);
        }
        for (std::size_t row = top; row < top + count; ++row) {
            activateValues(result.row(row), result.columns, finish.activation);
        }
    }
}

} // namespace droll::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace droll {

HWY_EXPORT(roundFactorOn);
HWY_EXPORT(roundLastingFactorOn);
HWY_EXPORT(multiplyOn);

void RoundedVectors::Release::operator()(std::int32_t* memory) const {
    ::operator delete(memory, std::align_val_t(HWY_NAMESPACE::cacheLine));
}

RoundedVectors roundFactor(InRows matrix, Vectors vectors) {
    RoundedVectors rounded;
    HWY_DYNAMIC_DISPATCH(roundFactorOn)(matrix, vectors, rounded);
    return rounded;
}

RoundedVectors roundLastingFactor(InRows matrix) {
    RoundedVectors rounded;
    HWY_DYNAMIC_DISPATCH(roundLastingFactorOn)(matrix, rounded);
    return rounded;
}

void multiply(InRows left, Vectors vectors, const RoundedVectors& right, OutRows result, const Finish& finish) {
    HWY_DYNAMIC_DISPATCH(multiplyOn)(left, vectors, right, result, finish);
}

} // namespace droll
#endif
