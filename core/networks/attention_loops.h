#pragma once

#include "core/model/dataset.h"

#include <span>

namespace droll {

/// The three products of attention, on the CPU, where each query sees one short stretch of the keys.
/// Rows are `width` floats. Column c belongs to head c % heads, so that the processor takes all heads in one step.
/// A table of pairs is [queries, span, heads]: a query's first key, its second, and so on.
struct AttentionLoops {
    template <typename Value>
    struct Rows {
        Value* values;
        std::size_t stride;

        Value* operator[](std::size_t row) const { return values + row * stride; }
    };

    std::span<const Stretch> seen; ///< By query.
    std::size_t span;              ///< No stretch is longer.
    std::size_t width;
    std::size_t heads;

    /// Sets each pair to scale·query·key. Those beyond a query's stretch stay as they are.
    void multiply(Rows<const float> queries, Rows<const float> keys, float scale, float* pairs) const;
    /// Adds to each query's row the rows of its keys, weighted by the pairs.
    void gather(const float* pairs, Rows<const float> keys, Rows<float> queries) const;
    /// Adds to each key's row the rows of the queries that see it, weighted by the pairs.
    void scatter(const float* pairs, Rows<const float> queries, Rows<float> keys) const;
};

} // namespace droll
