#pragma once

#include "core/learning/tuned_inputs.h"
#include "core/tensors/linear.h"

namespace droll {

/// Some of BERT's layers with gradients, on top of the frozen ones.
class TunedLayers {
public:
    /// `inputs` outlives this.
    TunedLayers(Parameters& parameters, const TunedInputs& inputs);

    /// By piece, [texts, width]: the mean over its tokens, or zeros for an absent sentence.
    [[nodiscard]] std::vector<Tensor> meansOf(std::span<const std::size_t> texts, bool training) const;

private:
    /// A pretrained tensor and its learned change.
    struct Tuned {
        Tensor start;
        Tensor change;

        [[nodiscard]] Tensor value() const;
    };
    struct Affine {
        Tuned weight;
        Tuned bias;

        [[nodiscard]] Tensor operator()(const Tensor& x) const {
            return droll::linear(x, weight.value(), bias.value());
        }
    };
    struct Layer {
        Affine query;
        Affine memory;
        Affine merge;
        Affine attentionNorm;
        Affine widen;
        Affine narrow;
        Affine feedNorm;
    };

    const TunedInputs& inputs_;
    at::Device device_;
    std::vector<Layer> layers_;
};

} // namespace droll
