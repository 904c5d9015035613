// What all products are made of. Highway includes it once for each instruction set.
#if defined(DROLL_PRODUCT_TILES) == defined(HWY_TARGET_TOGGLE)
#ifdef DROLL_PRODUCT_TILES
#undef DROLL_PRODUCT_TILES
#else
#define DROLL_PRODUCT_TILES
#endif

#include "core/compute/curves.h"
#include "core/compute/product.h"

#include <array>
#include <hwy/cache_control.h>
#include <hwy/highway.h>
#include <new>

HWY_BEFORE_NAMESPACE();
namespace droll::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Sums = hn::ScalableTag<std::int32_t>;
constexpr std::size_t lanes = hn::MaxLanes(Sums());
// A tile's 12 sums, its two vectors of the right factor and two intermediates fill AVX2's 16 registers.
constexpr std::size_t tileRows = 6;
constexpr std::size_t tileColumns = 2 * lanes;
constexpr std::size_t cacheLine = 64;

inline auto allocatePairs(std::size_t count) {
    return std::unique_ptr<std::int32_t[], RoundedVectors::Release>(
        static_cast<std::int32_t*>(::operator new(count * sizeof(std::int32_t), std::align_val_t(cacheLine))));
}

inline RoundedVectors allocate(std::size_t count, std::size_t length, std::size_t group) {
    const std::size_t multiple = group == 1 ? tileRows : group;
    const std::size_t padded = (count + multiple - 1) / multiple * multiple;
    RoundedVectors rounded{count, length, (length + 1) / 2, group};
    rounded.values = allocatePairs(padded * rounded.pairs);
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

/// With `Summable`, it is raised where needed so that the sum of any two rounded values fits 16 bits.
template <bool Summable>
float sumOfSquares(const float* values, std::size_t count) {
    const hn::ScalableTag<float> floats;
    auto even = hn::Zero(floats);
    auto odd = even;
    auto peaks = even;
    std::size_t index = 0;
    for (; index + 2 * lanes <= count; index += 2 * lanes) {
        const auto first = hn::LoadU(floats, values + index);
        const auto second = hn::LoadU(floats, values + index + lanes);
        even = hn::MulAdd(first, first, even);
        odd = hn::MulAdd(second, second, odd);
        if constexpr (Summable) {
            peaks = hn::Max(peaks, hn::Max(hn::Abs(first), hn::Abs(second)));
        }
    }
    float sum = hn::GetLane(hn::SumOfLanes(floats, hn::Add(even, odd)));
    float peak = hn::GetLane(hn::MaxOfLanes(floats, peaks));
    for (; index < count; ++index) {
        sum += values[index] * values[index];
        peak = std::max(peak, std::abs(values[index]));
    }
    return Summable ? std::max(sum, 4 * peak * peak) : sum;
}

template <bool Summable = false>
RoundedVectors roundRows(InRows matrix, std::size_t group) {
    RoundedVectors rounded = allocate(matrix.rows, matrix.columns, group);
    const std::size_t pairs = rounded.pairs;
    const std::size_t wholePairs = matrix.columns / 2;
    std::vector<std::int32_t> line(group == 1 ? 0 : pairs);
    for (std::size_t row = 0; row < matrix.rows; ++row) {
        const float* values = matrix.row(row);
        const float squares = sumOfSquares<Summable>(values, matrix.columns);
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

/// Asks for the lines that finishTile will read and write.
HWY_INLINE void fetchTile(std::size_t top, std::size_t column, OutRows result, const Finish& finish) {
    for (std::size_t row = top; row < std::min(top + tileRows, result.rows); ++row) {
        hwy::Prefetch(result.row(row) + column);
        if (finish.addend.data != nullptr) {
            hwy::Prefetch(finish.addend.row(row) + column);
        }
    }
}

HWY_INLINE void finishTile(const Tile& tile, std::size_t top, std::size_t column, const RoundedVectors& left,
                           const RoundedVectors& right, OutRows result, const Finish& finish) {
    static constexpr std::array<float, tileColumns> nothing{};
    const std::size_t columns = std::min(tileColumns, right.count - column);
    const float* bias = finish.bias == nullptr ? nothing.data() : finish.bias + column;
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

/// An encoder's weights come from main memory, so each of `tiles` tiles fetches its part of the next group.
HWY_INLINE void fetchGroupPart(const std::int32_t* group, std::size_t size, std::size_t tile, std::size_t tiles) {
    constexpr std::size_t pairsInLine = cacheLine / sizeof(std::int32_t);
    const std::size_t part = (size / pairsInLine / tiles + 1) * pairsInLine;
    for (std::size_t pair = tile * part; pair < std::min((tile + 1) * part, size); pair += pairsInLine) {
        hwy::Prefetch(group + pair);
    }
}

} // namespace droll::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
