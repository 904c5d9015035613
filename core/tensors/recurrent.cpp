#include "core/tensors/recurrent.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace droll {

Recurrent::Recurrent(Parameters& parameters, const QString& name, const Shape& shape) : shape_(shape) {
    const std::int64_t gates = (shape.cell == Cell::Gru ? 3 : 4) * shape.hidden;
    const double bound = 1 / std::sqrt(static_cast<double>(shape.hidden));
    for (int layer = 0; layer < shape.layers; ++layer) {
        for (int direction = 0; direction < (shape.bidirectional ? 2 : 1); ++direction) {
            weights_.push_back(
                parameters.uniform(name + ".input", {gates, layer == 0 ? shape.in : shape.out()}, bound));
            weights_.push_back(parameters.uniform(name + ".state", {gates, shape.hidden}, bound));
            weights_.push_back(parameters.uniform(name + ".input.bias", {gates}, bound));
            weights_.push_back(parameters.uniform(name + ".state.bias", {gates}, bound));
        }
    }
}

Recurrent::Output Recurrent::operator()(const Tensor& frames, std::span<const Stretch> sequences, bool training) const {
    std::vector<std::int64_t> order(sequences.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::int64_t index) { return sequences[index].count; });
    std::vector<std::int64_t> offsets{0};
    for (const Stretch& sequence : sequences) {
        offsets.push_back(offsets.back() + static_cast<std::int64_t>(sequence.count));
    }
    std::vector<std::int64_t> rows;
    std::vector<std::int64_t> sizes;
    std::vector<std::int64_t> back(offsets.back());
    for (std::size_t step = 0; step < sequences[order[0]].count; ++step) {
        sizes.push_back(0);
        for (const std::int64_t index : order) {
            if (step < sequences[index].count) {
                back[offsets[index] + step] = static_cast<std::int64_t>(rows.size());
                rows.push_back(static_cast<std::int64_t>(sequences[index].first + step));
                ++sizes.back();
            }
        }
    }
    const auto list = [&](const std::vector<std::int64_t>& values) { return at::tensor(values).to(frames.device()); };
    const Tensor packed = frames.index_select(0, list(rows));
    const int directions = shape_.bidirectional ? 2 : 1;
    const Tensor zero = at::zeros({shape_.layers * directions, sizes[0], shape_.hidden}, frames.options());
    Tensor steps;
    Tensor states;
    if (shape_.cell == Cell::Gru) {
        std::tie(steps, states) =
            at::gru(packed, at::tensor(sizes), zero, weights_, true, shape_.layers, 0, training, shape_.bidirectional);
    } else {
        std::tie(steps, states, std::ignore) = at::lstm(packed, at::tensor(sizes), {zero, zero}, weights_, true,
                                                        shape_.layers, 0, training, shape_.bidirectional);
    }
    const Tensor finals = states.slice(0, -directions).transpose(0, 1).flatten(1);
    return {steps.index_select(0, list(back)), finals.index_select(0, list(order).argsort())};
}

} // namespace droll
