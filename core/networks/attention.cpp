#include "core/networks/attention.h"

#include "core/networks/attention_loops.h"
#include "core/networks/sequences.h"

#include <cmath>
#include <cstring>
#include <limits>

namespace droll {
namespace {

constexpr float unseen = -std::numeric_limits<float>::infinity();

float attentionScale(std::int64_t width, std::int64_t heads) {
    return std::sqrt(static_cast<float>(heads) / static_cast<float>(width));
}

template <typename Value = const float>
AttentionLoops::Rows<Value> rowsFrom(const Tensor& matrix, std::int64_t column = 0) {
    return {matrix.data_ptr<float>() + column, static_cast<std::size_t>(matrix.size(1))};
}

struct CpuAttention : torch::autograd::Function<CpuAttention> {
    /// `stretches` holds the bytes of Stretch values: autograd keeps only tensors for the way back.
    static AttentionLoops loopsFor(const Tensor& stretches, const Tensor& queries, const Tensor& pairs) {
        return {{static_cast<const Stretch*>(stretches.data_ptr()), static_cast<std::size_t>(queries.size(0))},
                static_cast<std::size_t>(pairs.size(1)),
                static_cast<std::size_t>(queries.size(1)),
                static_cast<std::size_t>(pairs.size(2))};
    }

    static Tensor forward(torch::autograd::AutogradContext* context, const Tensor& queries, const Tensor& memory,
                          const Tensor& stretches, std::int64_t span, std::int64_t heads) {
        const std::int64_t width = queries.size(1);
        const Tensor scores = at::full({queries.size(0), span, heads}, unseen, queries.options());
        const AttentionLoops loops = loopsFor(stretches, queries, scores);
        loops.multiply(rowsFrom(queries), rowsFrom(memory), attentionScale(width, heads), scores.data_ptr<float>());
        const Tensor weights = scores.softmax(1);
        Tensor mixed = at::zeros_like(queries);
        loops.gather(weights.data_ptr<float>(), rowsFrom(memory, width), rowsFrom<float>(mixed));
        context->save_for_backward({queries, memory, stretches, weights});
        return mixed;
    }

    static std::vector<Tensor> backward(torch::autograd::AutogradContext* context, const std::vector<Tensor>& given) {
        const std::vector<Tensor> saved = context->get_saved_variables();
        const Tensor& queries = saved[0];
        const Tensor& memory = saved[1];
        const Tensor& weights = saved[3];
        const std::int64_t width = queries.size(1);
        const AttentionLoops loops = loopsFor(saved[2], queries, weights);
        const Tensor ofMixed = given[0].contiguous();
        const Tensor ofWeights = at::zeros_like(weights);
        // The scale belongs to the scores, but softmax passes it through.
        loops.multiply(rowsFrom(ofMixed), rowsFrom(memory, width), attentionScale(width, weights.size(2)),
                       ofWeights.data_ptr<float>());
        const Tensor ofScores = at::_softmax_backward_data(ofWeights, weights, 1, at::kFloat);
        const Tensor ofQueries = at::zeros_like(queries);
        const Tensor ofMemory = at::zeros_like(memory);
        loops.gather(ofScores.data_ptr<float>(), rowsFrom(memory), rowsFrom<float>(ofQueries));
        loops.scatter(ofScores.data_ptr<float>(), rowsFrom(queries), rowsFrom<float>(ofMemory));
        loops.scatter(weights.data_ptr<float>(), rowsFrom(ofMixed), rowsFrom<float>(ofMemory, width));
        return {ofQueries, ofMemory, {}, {}, {}};
    }
};

} // namespace

Tensor attend(const Tensor& queries, const Tensor& memory, std::span<const Stretch> seen, int heads) {
    if (!queries.is_cpu()) {
        return attendOnAnyDevice(queries, memory, seen, heads);
    }
    const Tensor stretches = at::empty({static_cast<std::int64_t>(seen.size_bytes())}, at::kByte);
    std::memcpy(stretches.data_ptr(), seen.data(), seen.size_bytes());
    return CpuAttention::apply(queries.contiguous(), memory.contiguous(), stretches, longestOf(seen),
                               std::int64_t{heads});
}

Tensor attendOnAnyDevice(const Tensor& queries, const Tensor& memory, std::span<const Stretch> seen, int heads) {
    const std::int64_t count = queries.size(0);
    const std::int64_t width = queries.size(1);
    const Tensor rows = paddedRows(seen).to(queries.device());
    const Tensor padding = at::constant_pad_nd(rows.diff(), {1, 0}, 1).eq(0).unsqueeze(2);
    const Tensor pairs = memory.index_select(0, rows.flatten()).view({count, -1, 2, width / heads, heads});
    const Tensor scores = (pairs.select(2, 0) * queries.reshape({count, 1, -1, heads})).sum(2);
    const Tensor weights = (scores * attentionScale(width, heads)).masked_fill(padding, unseen).softmax(1);
    return (pairs.select(2, 1) * weights.unsqueeze(2)).sum(1).flatten(1);
}

} // namespace droll
