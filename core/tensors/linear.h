#pragma once

#include "core/compute/activation.h"
#include "core/model/precision.h"
#include "core/tensors/parameters.h"

#include <memory>

namespace droll {

struct RoundedVectors;

/// x·weightᵀ + bias over the last dimension, with gradients. The bias may be undefined.
/// On the processor, all but the narrowest layers use the 16-bit products of core/compute/product.h.
[[nodiscard]] Tensor linear(const Tensor& x, const Tensor& weight, const Tensor& bias = {});

/// A learned linear layer, initialised as PyTorch's is.
class Linear {
public:
    enum class Bias : std::uint8_t { With, Without };

    Linear(Parameters& parameters, const QString& name, std::int64_t in, std::int64_t out, Bias bias = Bias::With);
    [[nodiscard]] Tensor operator()(const Tensor& x) const { return linear(x, weight_, bias_); }

private:
    Tensor weight_;
    Tensor bias_;
};

/// A pretrained linear layer, without gradients. Its weights are arranged once, and any thread may use it.
class FrozenLinear {
public:
    /// `weight` is [out, in], and the bias may be undefined.
    FrozenLinear(const Tensor& weight, const Tensor& bias, Precision precision);

    /// activation(x·weightᵀ + bias + residual) over the last dimension. The rows of a matrix `x` may overlap in
    /// memory, as those of a convolution over time do, and are not copied then.
    [[nodiscard]] Tensor operator()(const Tensor& x, Activation activation = Activation::None,
                                    const Tensor& residual = {}) const;

private:
    Tensor weight_; ///< Undefined if it was rounded.
    std::shared_ptr<const RoundedVectors> rounded_;
    Tensor bias_;
};

} // namespace droll
