#include "core/networks/attention_loops.h"

#include <type_traits>

namespace droll {
namespace {

/// Calls work(query, key, offset of the pair, heads). The clip models' eight heads are passed as a constant, which
/// lets the compiler keep them in registers.
template <typename Work>
void forEachPair(const AttentionLoops& loops, const Work& work) {
    const auto visit = [&](auto heads) {
        for (std::size_t query = 0; query < loops.seen.size(); ++query) {
            const Stretch keys = loops.seen[query];
            for (std::size_t step = 0; step < keys.count; ++step) {
                work(query, keys.first + step, (query * loops.span + step) * heads, heads);
            }
        }
    };
    if (loops.heads == 8) {
        visit(std::integral_constant<std::size_t, 8>());
    } else {
        visit(loops.heads);
    }
}

template <typename Heads>
void addWeighted(const float* __restrict weights, const float* __restrict from, float* __restrict to, std::size_t width,
                 Heads heads) {
    for (std::size_t column = 0; column < width; column += heads) {
#pragma omp simd
        for (std::size_t head = 0; head < std::size_t{heads}; ++head) {
            to[column + head] += weights[head] * from[column + head];
        }
    }
}

template <typename Heads>
void multiplyByHead(const float* __restrict a, const float* __restrict b, float scale, float* __restrict sums,
                    std::size_t width, Heads heads) {
#pragma omp simd
    for (std::size_t head = 0; head < std::size_t{heads}; ++head) {
        sums[head] = scale * a[head] * b[head];
    }
    for (std::size_t column = heads; column < width; column += heads) {
#pragma omp simd
        for (std::size_t head = 0; head < std::size_t{heads}; ++head) {
            sums[head] += scale * a[column + head] * b[column + head];
        }
    }
}

} // namespace

void AttentionLoops::multiply(Rows<const float> queries, Rows<const float> keys, float scale, float* pairs) const {
    forEachPair(*this, [&](std::size_t query, std::size_t key, std::size_t pair, auto count) {
        multiplyByHead(queries[query], keys[key], scale, pairs + pair, width, count);
    });
}

void AttentionLoops::gather(const float* pairs, Rows<const float> keys, Rows<float> queries) const {
    forEachPair(*this, [&](std::size_t query, std::size_t key, std::size_t pair, auto count) {
        addWeighted(pairs + pair, keys[key], queries[query], width, count);
    });
}

void AttentionLoops::scatter(const float* pairs, Rows<const float> queries, Rows<float> keys) const {
    forEachPair(*this, [&](std::size_t query, std::size_t key, std::size_t pair, auto count) {
        addWeighted(pairs + pair, queries[query], keys[key], width, count);
    });
}

} // namespace droll
