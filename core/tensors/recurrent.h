#pragma once

#include "core/compute/recurrence.h"
#include "core/model/dataset.h"
#include "core/tensors/parameters.h"

namespace droll {

/// A stack of GRU or LSTM layers with PyTorch's equations and initialisation, over sequences of any lengths.
class Recurrent {
public:
    using Cell = RecurrentCell;
    struct Shape {
        Cell cell = Cell::Gru;
        std::int64_t in = 0;
        std::int64_t hidden = 0;
        int layers = 1;
        bool bidirectional = false;
        double dropout = 0; ///< Between layers.

        [[nodiscard]] std::int64_t out() const { return bidirectional ? 2 * hidden : hidden; }
    };
    struct Output {
        Tensor steps;  ///< The last layer's, [all steps, out]: the first sequence's, then the second's, and so on.
        Tensor finals; ///< The last layer's final states, [sequences, out]: forward, then backward.
    };

    Recurrent(Parameters& parameters, const QString& name, const Shape& shape);

    /// Each sequence is a stretch of the rows of `frames`. They may overlap, and none is empty.
    [[nodiscard]] Output operator()(const Tensor& frames, std::span<const Stretch> sequences, bool training) const;

private:
    /// The directions follow each other in the first dimension.
    struct Layer {
        Tensor inputWeights;
        Tensor inputBias;
        Tensor stateWeights;
        Tensor stateBias;
    };

    /// Takes and gives rows in the order of core/compute/recurrence.h.
    [[nodiscard]] Tensor run(const Layer& layer, const Tensor& inputs,
                             const std::vector<std::int64_t>& stepSizes) const;

    Shape shape_;
    std::vector<Layer> layers_;
};

} // namespace droll
