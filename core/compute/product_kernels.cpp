#include "core/compute/curves.h"
#include "core/compute/product.h"

#include <array>
#include <new>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/compute/product_kernels.cpp"
#include <hwy/foreach_target.h>
// It must follow foreach_target.h.
#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace droll::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Sums = hn::ScalableTag<std::int32_t>;
constexpr std::size_t lanes = hn::MaxLanes(Sums());
// A tile's 12 sums, its two vectors of the right factor and two intermediates fill AVX2's 16 registers.
constexpr std::size_t tileRows = 6;
constexpr std::size_t tileColumns = 2 * lanes;
constexpr std::size_t cacheLine = 64;

RoundedVectors allocate(std::size_t count, std::size_t length, std::size_t group) {
    const std::size_t multiple = group == 1 ? tileRows : group;
    const std::size_t padded = (count + multiple - 1) / multiple * multiple;
    RoundedVectors rounded{count, length, (length + 1) / 2, group};
    rounded.values.reset(static_cast<std::int32_t*>(
        ::operator new(padded* rounded.pairs * sizeof(std::int32_t), std::align_val_t(cacheLine))));
    rounded.scales.resize(padded);
    if (padded > count) {
        std::fill_n(&rounded.values[(padded - multiple) * rounded.pairs], multiple * rounded.pairs, 0);
    }
    return rounded;
}

/// What a vector with this sum of squares is multiplied by before it is rounded.
HWY_INLINE float gainFor(float squares) {
    return squares < 1e-30F ? 0 : 32700 / std::sqrt(squares);
}

HWY_INLINE float scaleFor(float squares) {
    return std::sqrt(squares) * (1.0F / 32700);
}

HWY_INLINE std::int32_t roundPair(float low, float high) {
    return static_cast<std::int32_t>((std::bit_cast<std::uint32_t>(low + roundingShift) & 0xFFFFU) |
                                     (std::bit_cast<std::uint32_t>(high + roundingShift) << 16U));
}

float sumOfSquares(const float* values, std::size_t count) {
    const hn::ScalableTag<float> floats;
    auto even = hn::Zero(floats);
    auto odd = even;
    std::size_t index = 0;
    for (; index + 2 * lanes <= count; index += 2 * lanes) {
        const auto first = hn::LoadU(floats, values + index);
        const auto second = hn::LoadU(floats, values + index + lanes);
        even = hn::MulAdd(first, first, even);
        odd = hn::MulAdd(second, second, odd);
    }
    float sum = hn::GetLane(hn::SumOfLanes(floats, hn::Add(even, odd)));
    for (; index < count; ++index) {
        sum += values[index] * values[index];
    }
    return sum;
}

RoundedVectors roundRows(InRows matrix, std::size_t group) {
    RoundedVectors rounded = allocate(matrix.rows, matrix.columns, group);
    const std::size_t pairs = rounded.pairs;
    const std::size_t wholePairs = matrix.columns / 2;
    std::vector<std::int32_t> line(group == 1 ? 0 : pairs);
    for (std::size_t row = 0; row < matrix.rows; ++row) {
        const float* values = matrix.row(row);
        const float squares = sumOfSquares(values, matrix.columns);
        const float gain = gainFor(squares);
        rounded.scales[row] = scaleFor(squares);
        std::int32_t* target = rounded.values.get() + row / group * group * pairs + row % group;
        std::int32_t* out = group == 1 ? target : line.data();
#pragma omp simd
        for (std::size_t pair = 0; pair < wholePairs; ++pair) {
            out[pair] = roundPair(values[2 * pair] * gain, values[2 * pair + 1] * gain);
        }
        if (wholePairs < pairs) {
            out[wholePairs] = roundPair(values[2 * wholePairs] * gain, 0);
        }
        for (std::size_t pair = 0; pair < line.size(); ++pair) {
            target[pair * group] = out[pair];
        }
    }
    return rounded;
}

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

HWY_INLINE hn::Vec<Sums> addProducts(hn::Vec<Sums> a, hn::Vec<Sums> b, hn::Vec<Sums> sum) {
#if HWY_TARGET == HWY_SCALAR
    const auto half = [](hn::Vec<Sums> pair, unsigned shift) {
        return static_cast<std::int16_t>(static_cast<std::uint32_t>(hn::GetLane(pair)) >> shift);
    };
    return hn::Add(sum, hn::Set(Sums(), half(a, 0) * half(b, 0) + half(a, 16) * half(b, 16)));
#else
    const hn::Repartition<std::int16_t, Sums> halves;
    auto odd = hn::Zero(Sums());
    const auto even =
        hn::ReorderWidenMulAccumulate(Sums(), hn::BitCast(halves, a), hn::BitCast(halves, b), hn::Zero(Sums()), odd);
    const auto products = hn::RearrangeToOddPlusEven(even, odd);
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2 && HWY_COMPILER_GCC_ACTUAL
    // Left alone, GCC 12 multiplies first and adds later, runs out of registers, and halves the speed.
    asm volatile("vpaddd %1, %0, %0" : "+v"(sum.raw) : "v"(products.raw));
    return sum;
#else
    return hn::Add(sum, products);
#endif
#endif
}

using Tile = std::array<std::array<std::int32_t, tileColumns>, tileRows>;

/// The left factor's vectors follow each other if Group is 1, and are interleaved if it is tileRows.
template <std::size_t Group>
HWY_NOINLINE void multiplyTile(const std::int32_t* left, const std::int32_t* right, std::size_t pairs, Tile& tile) {
    const Sums sums;
    const std::size_t rowStep = Group == 1 ? pairs : 1;
    hn::Vec<Sums> first[tileRows];
    hn::Vec<Sums> second[tileRows];
#pragma GCC unroll 6
    for (std::size_t row = 0; row < tileRows; ++row) {
        first[row] = second[row] = hn::Zero(sums);
    }
#pragma GCC unroll 2
    for (std::size_t pair = 0; pair < pairs; ++pair) {
        const auto firstRight = hn::Load(sums, right + pair * tileColumns);
        const auto secondRight = hn::Load(sums, right + pair * tileColumns + lanes);
#pragma GCC unroll 6
        for (std::size_t row = 0; row < tileRows; ++row) {
            const auto value = hn::Set(sums, left[row * rowStep + pair * Group]);
            first[row] = addProducts(value, firstRight, first[row]);
            second[row] = addProducts(value, secondRight, second[row]);
        }
    }
#pragma GCC unroll 6
    for (std::size_t row = 0; row < tileRows; ++row) {
        hn::StoreU(first[row], sums, tile[row].data());
        hn::StoreU(second[row], sums, tile[row].data() + lanes);
    }
}

HWY_INLINE void scaleSums(const std::int32_t* sums, float rowScale, const float* scales, const float* bias,
                          const float* addend, float* result, std::size_t count) {
#pragma omp simd
    for (std::size_t column = 0; column < count; ++column) {
        result[column] = static_cast<float>(sums[column]) * rowScale * scales[column] + bias[column] + addend[column];
    }
}

template <class Curve>
HWY_INLINE void applyToRows(OutRows values, Curve curve) {
    for (std::size_t row = 0; row < values.rows; ++row) {
        float* value = values.row(row);
#pragma omp simd
        for (std::size_t column = 0; column < values.columns; ++column) {
            value[column] = curve(value[column]);
        }
    }
}

void activate(OutRows values, Activation activation) {
    if (activation == Activation::Relu) {
        applyToRows(values, [](float x) HWY_ATTR { return x < 0 ? 0 : x; });
    } else if (activation == Activation::Gelu) {
        applyToRows(values, [](float x) HWY_ATTR { return quickGelu(x); });
    } else if (activation == Activation::QuickGelu) {
        applyToRows(values, [](float x) HWY_ATTR { return x * quickSigmoid(1.702F * x); });
    }
}

template <std::size_t Group>
void multiplyBlock(const RoundedVectors& left, const RoundedVectors& right, OutRows result, const Finish& finish) {
    static constexpr std::array<float, tileColumns> nothing{};
    const std::size_t pairs = right.pairs;
    constexpr std::size_t pairsInLine = cacheLine / sizeof(std::int32_t);
    const std::size_t groupSize = pairs * tileColumns;
    const std::size_t fetchedPerTile = groupSize / (left.count / tileRows + 1) + pairsInLine;
    Tile tile;
    for (std::size_t column = 0; column < right.count; column += tileColumns) {
        const std::size_t columns = std::min(tileColumns, right.count - column);
        const float* bias = finish.bias == nullptr ? nothing.data() : finish.bias + column;
        const std::int32_t* group = right.values.get() + column * pairs;
        std::size_t fetched = column + tileColumns < right.count ? 0 : groupSize;
        for (std::size_t top = 0; top < left.count; top += tileRows) {
            // An encoder's weights come from main memory, so each tile fetches a part of the next group.
            for (const std::size_t end = std::min(fetched + fetchedPerTile, groupSize); fetched < end;
                 fetched += pairsInLine) {
                hwy::Prefetch(group + groupSize + fetched);
            }
            multiplyTile<Group>(left.values.get() + top * pairs, group, pairs, tile);
            for (std::size_t row = top; row < std::min(top + tileRows, left.count); ++row) {
                const float* addend = finish.addend.data == nullptr ? nothing.data() : finish.addend.row(row) + column;
                const auto store = [&](auto count) HWY_ATTR {
                    scaleSums(tile[row - top].data(), left.scales[row], &right.scales[column], bias, addend,
                              result.row(row) + column, count);
                };
                // A constant count makes the usual case two vector operations.
                columns == tileColumns ? store(std::integral_constant<std::size_t, tileColumns>()) : store(columns);
            }
        }
    }
    activate(result, finish.activation);
}

void roundFactorOn(InRows matrix, Vectors vectors, RoundedVectors& rounded) {
    rounded = vectors == Vectors::Rows ? roundRows(matrix, tileColumns) : roundColumns<tileColumns>(matrix);
}

void multiplyOn(InRows left, Vectors vectors, const RoundedVectors& right, OutRows result, const Finish& finish) {
    // A block of the left factor stays in the second-level cache while the right one passes through.
    constexpr std::size_t blockBytes = 256 * 1024;
    const std::size_t fitting = blockBytes / (std::max<std::size_t>(right.pairs, 1) * sizeof(std::int32_t) * tileRows);
    const std::size_t tiles = (result.rows + tileRows - 1) / tileRows;
    const std::size_t mostTiles = std::clamp<std::size_t>(fitting, 12, 24);
    const std::size_t blocks = (tiles + mostTiles - 1) / mostTiles;
    for (std::size_t block = 0; block < blocks; ++block) {
        const std::size_t top = block * tiles / blocks * tileRows;
        const std::size_t count = std::min((block + 1) * tiles / blocks * tileRows, result.rows) - top;
        const Finish part{finish.bias, finish.addend.rowsFrom(top, count), finish.activation};
        if (vectors == Vectors::Rows) {
            multiplyBlock<1>(roundRows(left.rowsFrom(top, count), 1), right, result.rowsFrom(top, count), part);
        } else {
            multiplyBlock<tileRows>(roundColumns<tileRows>(left.columnsFrom(top, count)), right,
                                    result.rowsFrom(top, count), part);
        }
    }
}

} // namespace droll::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace droll {

HWY_EXPORT(roundFactorOn);
HWY_EXPORT(multiplyOn);

void RoundedVectors::Release::operator()(std::int32_t* memory) const {
    ::operator delete(memory, std::align_val_t(HWY_NAMESPACE::cacheLine));
}

RoundedVectors roundFactor(InRows matrix, Vectors vectors) {
    RoundedVectors rounded;
    HWY_DYNAMIC_DISPATCH(roundFactorOn)(matrix, vectors, rounded);
    return rounded;
}

void multiply(InRows left, Vectors vectors, const RoundedVectors& right, OutRows result, const Finish& finish) {
    HWY_DYNAMIC_DISPATCH(multiplyOn)(left, vectors, right, result, finish);
}

} // namespace droll
#endif
