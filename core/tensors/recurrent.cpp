#include "core/tensors/recurrent.h"

#include "core/tensors/linear.h"
#include "core/tensors/rows_of.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace droll {
namespace {

using Indices = std::vector<std::int64_t>;

/// The sequences' steps in the order of core/compute/recurrence.h.
struct StepOrder {
    Indices stepSizes;
    Indices frames; ///< The frame of each row.
    Indices rows;   ///< The row of each step, sequence by sequence.
    Indices firsts; ///< The row of each sequence's first step.
    Indices lasts;

    explicit StepOrder(std::span<const Stretch> sequences) {
        Indices longestFirst(sequences.size());
        std::iota(longestFirst.begin(), longestFirst.end(), 0);
        std::ranges::stable_sort(longestFirst, std::greater(),
                                 [&](std::int64_t index) { return sequences[index].count; });
        Indices offsets{0};
        for (const Stretch& sequence : sequences) {
            offsets.push_back(offsets.back() + static_cast<std::int64_t>(sequence.count));
        }
        rows.resize(offsets.back());
        stepSizes.resize(sequences[longestFirst.front()].count);
        for (std::size_t step = 0; step < stepSizes.size(); ++step) {
            for (const std::int64_t index : longestFirst) {
                if (sequences[index].count <= step) {
                    break;
                }
                rows[offsets[index] + step] = static_cast<std::int64_t>(frames.size());
                frames.push_back(static_cast<std::int64_t>(sequences[index].first + step));
                ++stepSizes[step];
            }
        }
        for (std::size_t index = 0; index < sequences.size(); ++index) {
            firsts.push_back(rows[offsets[index]]);
            lasts.push_back(rows[offsets[index + 1] - 1]);
        }
    }
};

/// Both directions of a layer, from its projected inputs to its states.
struct FusedRecurrence : torch::autograd::Function<FusedRecurrence> {
    using Tensors = torch::autograd::variable_list;
    enum Saved : std::uint8_t { Weights, Bias, States, Kept };

    static std::int64_t directionsOf(const Tensors& saved) { return saved[States].size(1) / saved[Weights].size(1); }

    static OutRows columnsOf(const Tensor& matrix, std::int64_t direction, const Tensors& saved) {
        const auto width = static_cast<std::size_t>(matrix.size(1) / directionsOf(saved));
        return rowsOf(matrix).columnsFrom(direction * width, width);
    }

    static Recurrence describe(RecurrentCell cell, const Indices& stepSizes, std::int64_t direction,
                               const Tensors& saved) {
        const std::size_t width = gatesOf(cell) * saved[Weights].size(1);
        return {cell,
                stepSizes,
                direction == 1,
                rowsOf(saved[Weights]).rowsFrom(direction * width, width),
                saved[Bias].data_ptr<float>() + direction * width,
                columnsOf(saved[States], direction, saved),
                columnsOf(saved[Kept], direction, saved)};
    }

    static Tensor forward(torch::autograd::AutogradContext* context, const Tensor& inputs, const Tensor& weights,
                          const Tensor& bias, RecurrentCell cell, const Indices& stepSizes) {
        const std::int64_t out = inputs.size(1) / static_cast<std::int64_t>(gatesOf(cell));
        const Tensors saved{weights, bias, at::empty({inputs.size(0), out}),
                            at::empty({inputs.size(0), out * static_cast<std::int64_t>(keptPartsOf(cell))})};
        for (std::int64_t direction = 0; direction < directionsOf(saved); ++direction) {
            runForward(describe(cell, stepSizes, direction, saved), columnsOf(inputs, direction, saved));
        }
        context->save_for_backward(saved);
        context->saved_data["cell"] = static_cast<int>(cell);
        context->saved_data["stepSizes"] = stepSizes;
        return saved[States];
    }

    static Tensors backward(torch::autograd::AutogradContext* context, const Tensors& gradients) {
        const Tensors saved = context->get_saved_variables();
        const auto cell = static_cast<RecurrentCell>(context->saved_data["cell"].toInt());
        const Indices stepSizes = context->saved_data["stepSizes"].toIntVector();
        const Tensor dStates = asMatrix(gradients[0]);
        const Tensor dInputs = at::empty({dStates.size(0), saved[Weights].size(0)});
        const Tensor dWeights = at::empty(saved[Weights].sizes());
        const Tensor dBias = at::empty(saved[Bias].sizes());
        for (std::int64_t direction = 0; direction < directionsOf(saved); ++direction) {
            const Recurrence recurrence = describe(cell, stepSizes, direction, saved);
            const std::size_t width = recurrence.weights.rows;
            runBackward(recurrence, columnsOf(dStates, direction, saved),
                        {columnsOf(dInputs, direction, saved), rowsOf(dWeights).rowsFrom(direction * width, width),
                         dBias.data_ptr<float>() + direction * width});
        }
        return {dInputs, dWeights, dBias, Tensor(), Tensor()};
    }
};

} // namespace

Recurrent::Recurrent(Parameters& parameters, const QString& name, const Shape& shape) : shape_(shape) {
    const std::int64_t width = static_cast<std::int64_t>(gatesOf(shape.cell)) * shape.out();
    const double bound = 1 / std::sqrt(static_cast<double>(shape.hidden));
    for (int layer = 0; layer < shape.layers; ++layer) {
        layers_.push_back({parameters.uniform(name + ".input", {width, layer == 0 ? shape.in : shape.out()}, bound),
                           parameters.uniform(name + ".input.bias", {width}, bound),
                           parameters.uniform(name + ".state", {width, shape.hidden}, bound),
                           parameters.uniform(name + ".state.bias", {width}, bound)});
    }
}

Tensor Recurrent::run(const Layer& layer, const Tensor& inputs, const Indices& stepSizes) const {
    if (isPlainFloat(inputs)) {
        return FusedRecurrence::apply(linear(inputs, layer.inputWeights, layer.inputBias), layer.stateWeights,
                                      layer.stateBias, shape_.cell, stepSizes);
    }
    const std::int64_t directions = shape_.bidirectional ? 2 : 1;
    std::vector<Tensor> weights;
    for (std::int64_t direction = 0; direction < directions; ++direction) {
        for (const Tensor& both : {layer.inputWeights, layer.stateWeights, layer.inputBias, layer.stateBias}) {
            weights.push_back(both.chunk(directions)[direction]);
        }
    }
    const Tensor sizes = at::tensor(stepSizes);
    const Tensor zero = at::zeros({directions, stepSizes.front(), shape_.hidden}, inputs.options());
    // cuDNN keeps what gradients need only if it is told that this is training.
    const bool training = at::GradMode::is_enabled();
    return shape_.cell == Cell::Gru
               ? std::get<0>(at::gru(inputs, sizes, zero, weights, true, 1, 0, training, shape_.bidirectional))
               : std::get<0>(
                     at::lstm(inputs, sizes, {zero, zero}, weights, true, 1, 0, training, shape_.bidirectional));
}

Recurrent::Output Recurrent::operator()(const Tensor& frames, std::span<const Stretch> sequences, bool training) const {
    const StepOrder order(sequences);
    const auto pick = [](const Tensor& matrix, const Indices& rows) {
        return matrix.index_select(0, at::tensor(rows).to(matrix.device()));
    };
    Tensor states = pick(frames, order.frames);
    for (const Layer& layer : layers_) {
        states =
            run(layer, droll::dropout(states, shape_.dropout, training && &layer != &layers_.front()), order.stepSizes);
    }
    Tensor finals = pick(states, order.lasts);
    if (shape_.bidirectional) {
        finals = at::cat({finals.slice(1, 0, shape_.hidden), pick(states, order.firsts).slice(1, shape_.hidden)}, 1);
    }
    return {pick(states, order.rows), finals};
}

} // namespace droll
