#include "core/networks/attention_loops.h"

#include <array>

namespace droll {
namespace {

/// Any number of heads, in rows of any width.
struct AnyHeads {
    std::size_t heads;

    void multiply(const float* a, const float* b, float scale, float* sums, std::size_t width) const {
        for (std::size_t head = 0; head < heads; ++head) {
            float sum = 0;
            for (std::size_t column = head; column < width; column += heads) {
                sum += a[column] * b[column];
            }
            sums[head] = scale * sum;
        }
    }

    void addWeighted(const float* weights, const float* from, float* to, std::size_t width) const {
        for (std::size_t column = 0; column < width; column += heads) {
#pragma omp simd
            for (std::size_t head = 0; head < heads; ++head) {
                to[column + head] += weights[head] * from[column + head];
            }
        }
    }
};

constexpr std::size_t attentionLanes = 8;

/// Heads that fill some lanes evenly, in rows of whole multiples of those. The compiler keeps them in registers.
template <std::size_t Heads, std::size_t Lanes = attentionLanes>
struct LaneHeads {
    static void multiply(const float* a, const float* b, float scale, float* sums, std::size_t width) {
        std::array<float, Lanes> lanes{};
        for (std::size_t column = 0; column < width; column += Lanes) {
#pragma GCC unroll 12
            for (std::size_t lane = 0; lane < Lanes; ++lane) {
                lanes[lane] += a[column + lane] * b[column + lane];
            }
        }
#pragma GCC unroll 12
        for (std::size_t lane = 0; lane < Lanes; ++lane) {
            sums[lane % Heads] = scale * lanes[lane] + (lane < Heads ? 0 : sums[lane % Heads]);
        }
    }

    static void addWeighted(const float* __restrict weights, const float* __restrict from, float* __restrict to,
                            std::size_t width) {
        for (std::size_t column = 0; column < width; column += Lanes) {
#pragma GCC unroll 12
            for (std::size_t lane = 0; lane < Lanes; ++lane) {
                to[column + lane] += weights[lane % Heads] * from[column + lane];
            }
        }
    }
};

/// Calls work(heads, query, key, offset of the pair).
template <typename Work>
void forEachPair(const AttentionLoops& loops, const Work& work) {
    const auto visit = [&](auto heads) {
        for (std::size_t query = 0; query < loops.seen.size(); ++query) {
            const Stretch keys = loops.seen[query];
            for (std::size_t step = 0; step < keys.count; ++step) {
                work(heads, query, keys.first + step, (query * loops.span + step) * loops.heads);
            }
        }
    };
    switch (loops.width % attentionLanes == 0 ? loops.heads : 0) {
    case 1:
        return visit(LaneHeads<1>());
    case 2:
        return visit(LaneHeads<2>());
    case 4:
        return visit(LaneHeads<4>());
    case 8:
        return visit(LaneHeads<8>());
    case 12: // BERT's
        return visit(LaneHeads<12, 12>());
    default:
        return visit(AnyHeads{loops.heads});
    }
}

} // namespace

void AttentionLoops::multiply(Rows<const float> queries, Rows<const float> keys, float scale, float* pairs) const {
    forEachPair(*this, [&](auto byHead, std::size_t query, std::size_t key, std::size_t pair) {
        byHead.multiply(queries[query], keys[key], scale, pairs + pair, width);
    });
}

void AttentionLoops::gather(const float* pairs, Rows<const float> keys, Rows<float> queries) const {
    forEachPair(*this, [&](auto byHead, std::size_t query, std::size_t key, std::size_t pair) {
        byHead.addWeighted(pairs + pair, keys[key], queries[query], width);
    });
}

void AttentionLoops::scatter(const float* pairs, Rows<const float> queries, Rows<float> keys) const {
    forEachPair(*this, [&](auto byHead, std::size_t query, std::size_t key, std::size_t pair) {
        byHead.addWeighted(pairs + pair, queries[query], keys[key], width);
    });
}

} // namespace droll
