// Products with one step of Strassen's method. Highway includes it once for each instruction set.
#if defined(DROLL_PRODUCT_QUARTERS) == defined(HWY_TARGET_TOGGLE)
#ifdef DROLL_PRODUCT_QUARTERS
#undef DROLL_PRODUCT_QUARTERS
#else
#define DROLL_PRODUCT_QUARTERS
#endif

#include "core/compute/product_tiles.h"

HWY_BEFORE_NAMESPACE();
namespace droll::HWY_NAMESPACE {

// Integers wrap around, so the seven products give sums as exact as those of the eight.
constexpr std::size_t productCount = 7;
/// So many pairs of column groups are worked on together, which keeps one left sum in the cache for all of them.
constexpr std::size_t bandPairs = 4;
constexpr std::size_t bandColumns = 2 * bandPairs * tileColumns;

/// Of the quarters 11, 12, 21 and 22: the first plus `sign` times the second.
struct QuarterSum {
    std::size_t first;
    std::size_t second;
    std::int16_t sign;
};
constexpr std::array<QuarterSum, productCount> leftSums{
    {{0, 3, 1}, {2, 3, 1}, {0, 0, 0}, {3, 3, 0}, {0, 1, 1}, {2, 0, -1}, {1, 3, -1}}};
constexpr std::array<QuarterSum, productCount> rightSums{
    {{0, 3, 1}, {0, 0, 0}, {1, 3, -1}, {2, 0, -1}, {3, 3, 0}, {0, 1, 1}, {2, 3, 1}}};

HWY_INLINE void sumQuarters(const std::array<const std::int32_t*, 4>& quarters, QuarterSum sum, std::size_t pairs,
                            std::int32_t* result) {
    using Half [[gnu::may_alias]] = std::int16_t;
    const Half* first = reinterpret_cast<const Half*>(quarters[sum.first]);
    const Half* second = reinterpret_cast<const Half*>(quarters[sum.second]);
    Half* target = reinterpret_cast<Half*>(result);
#pragma omp simd
    for (std::size_t index = 0; index < 2 * pairs; ++index) {
        target[index] = static_cast<std::int16_t>(first[index] + sum.sign * second[index]);
    }
}

/// [bands][products][pairs of groups][half the pairs][tileColumns], the order in which they are read.
inline RoundedVectors quarterRight(InRows matrix) {
    RoundedVectors rounded{matrix.rows, matrix.columns, matrix.columns / 2, tileColumns};
    const std::size_t size = rounded.pairs / 2 * tileColumns;
    rounded.values = allocatePairs(matrix.rows / (2 * tileColumns) * productCount * size);
    rounded.quartered = true;
    for (std::size_t pair = 0; pair < matrix.rows / (2 * tileColumns); ++pair) {
        const RoundedVectors plain =
            roundRows<true>(matrix.rowsFrom(pair * 2 * tileColumns, 2 * tileColumns), tileColumns);
        const std::int32_t* values = plain.values.get();
        for (std::size_t product = 0; product < productCount; ++product) {
            sumQuarters(
                {values, values + 2 * size, values + size, values + 3 * size}, rightSums[product], size,
                &rounded.values[((pair / bandPairs * productCount + product) * bandPairs + pair % bandPairs) * size]);
        }
        rounded.scales.insert(rounded.scales.end(), plain.scales.begin(), plain.scales.end());
    }
    return rounded;
}

/// [products][half the rows][half the pairs]. Of twelve rows, the first six are the upper half.
inline RoundedVectors quarterLeft(InRows matrix) {
    RoundedVectors rounded{matrix.rows, matrix.columns, matrix.columns / 2, 1};
    const std::size_t half = rounded.pairs / 2;
    const std::size_t halfRows = (matrix.rows + 2 * tileRows - 1) / (2 * tileRows) * tileRows;
    rounded.values = allocatePairs(productCount * halfRows * half);
    rounded.scales.reserve(2 * halfRows);
    const std::vector<std::int32_t> zeros(rounded.pairs);
    for (std::size_t top = 0; top < matrix.rows; top += 2 * tileRows) {
        const RoundedVectors plain =
            roundRows<true>(matrix.rowsFrom(top, std::min(2 * tileRows, matrix.rows - top)), 1);
        for (std::size_t row = 0; row < tileRows; ++row) {
            const std::int32_t* upper = &plain.values[row * 2 * half];
            const std::int32_t* lower = plain.count > tileRows ? upper + tileRows * 2 * half : zeros.data();
            for (std::size_t product = 0; product < productCount; ++product) {
                sumQuarters({upper, upper + half, lower, lower + half}, leftSums[product], half,
                            &rounded.values[(product * halfRows + top / 2 + row) * half]);
            }
        }
        rounded.scales.insert(rounded.scales.end(), plain.scales.begin(), plain.scales.end());
    }
    return rounded;
}

/// The result's quarters 11, 12, 21 and 22, from the seven products.
HWY_INLINE void joinProducts(const Tile* products, std::array<Tile, 4>& quarters) {
    const Sums sums;
    for (std::size_t row = 0; row < tileRows; ++row) {
        for (std::size_t column = 0; column < tileColumns; column += lanes) {
            const auto m = [&](std::size_t number)
                               HWY_ATTR { return hn::LoadU(sums, &products[number - 1][row][column]); };
            hn::StoreU(hn::Add(hn::Sub(hn::Add(m(1), m(4)), m(5)), m(7)), sums, &quarters[0][row][column]);
            hn::StoreU(hn::Add(m(3), m(5)), sums, &quarters[1][row][column]);
            hn::StoreU(hn::Add(m(2), m(4)), sums, &quarters[2][row][column]);
            hn::StoreU(hn::Add(hn::Sub(hn::Add(m(1), m(3)), m(2)), m(6)), sums, &quarters[3][row][column]);
        }
    }
}

inline void multiplyQuartered(const RoundedVectors& left, const RoundedVectors& right, OutRows result,
                              const Finish& finish) {
    const std::size_t half = right.pairs / 2;
    const std::size_t size = half * tileColumns;
    const std::size_t tiles = (left.count + 2 * tileRows - 1) / (2 * tileRows);
    const auto memory = allocatePairs(productCount * bandPairs * tiles * tileRows * tileColumns);
    Tile* products = reinterpret_cast<Tile*>(memory.get());
    const std::int32_t* group = right.values.get();
    const std::int32_t* end = group + right.count / (2 * tileColumns) * productCount * size;
    std::array<Tile, 4> quarters;
    for (std::size_t band = 0; band < right.count; band += bandColumns) {
        for (std::size_t product = 0; product < productCount; ++product) {
            for (std::size_t pair = 0; pair < bandPairs; ++pair, group += size) {
                for (std::size_t tile = 0; tile < tiles; ++tile) {
                    fetchGroupPart(group + size == end ? right.values.get() : group + size, size, tile, tiles);
                    multiplyTile<1>(&left.values[(product * tiles + tile) * tileRows * half], group, half,
                                    products[(tile * bandPairs + pair) * productCount + product]);
                }
            }
        }
        for (std::size_t tile = 0; tile < tiles; ++tile) {
            for (std::size_t pair = 0; pair < bandPairs; ++pair) {
                joinProducts(&products[(tile * bandPairs + pair) * productCount], quarters);
                for (std::size_t quarter = 0; quarter < 4; ++quarter) {
                    const std::size_t top = (2 * tile + quarter / 2) * tileRows;
                    const std::size_t column = band + (2 * pair + quarter % 2) * tileColumns;
                    fetchTile(top + 2 * tileRows, column, result, finish);
                    finishTile(quarters[quarter], top, column, left, right, result, finish);
                }
            }
        }
    }
}

} // namespace droll::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
