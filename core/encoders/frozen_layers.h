#pragma once

#include "core/encoders/weights.h"

// Pretrained layers other than FrozenLinear. On a processor they use core/compute, and elsewhere LibTorch.
// Pictures are [count, height, width, channels].
namespace droll {

class FrozenNorm {
public:
    FrozenNorm(const WeightAndBias& stored, double epsilon)
        : gains_(stored.weight), shifts_(stored.bias), epsilon_(epsilon) {}
    FrozenNorm(const Weights& weights, std::int64_t width, double epsilon) : FrozenNorm(weights.norm(width), epsilon) {}
    /// Layer normalisation of a matrix's rows.
    [[nodiscard]] Tensor operator()(const Tensor& x, Activation activation = Activation::None) const;

private:
    Tensor gains_;
    Tensor shifts_;
    double epsilon_;
};

/// Attention within each of the sequences that follow each other in `keys` and `values`. There is a query for each of
/// their rows, or only one for each sequence.
[[nodiscard]] Tensor attendPacked(const Tensor& queries, const Tensor& keys, const Tensor& values,
                                  at::IntArrayRef lengths, std::int64_t heads);

/// Batch normalisation, as the gain and shift of each channel that it comes to.
struct FrozenBatchNorm {
    FrozenBatchNorm(const Weights& weights, std::int64_t channels);

    /// With ReLU, on the first channels of contiguous pictures.
    [[nodiscard]] Tensor rectified(const Tensor& pictures) const;

    Tensor gains;
    Tensor shifts;
};

/// A square convolution, padded by half its kernel.
class FrozenConvolution {
public:
    /// `norm` is the batch normalisation that follows, if one does.
    FrozenConvolution(const Weights& weights, const std::optional<Weights>& norm, std::int64_t in,
                      std::int64_t stride = 1);

    [[nodiscard]] std::int64_t channels() const { return bias_.size(0); }
    /// The pictures and the residual are contiguous.
    [[nodiscard]] Tensor operator()(const Tensor& pictures, Activation activation = Activation::None,
                                    const Tensor& residual = {}) const;

private:
    [[nodiscard]] bool sumsTaps() const { return kernel_ > 1 && stride_ == 1; }
    [[nodiscard]] Tensor patchesOf(const Tensor& pictures) const;

    std::int64_t kernel_ = 1;
    std::int64_t stride_;
    Tensor bias_;
    Tensor weight_;                       ///< Only where LibTorch convolves.
    std::optional<FrozenLinear> product_; ///< Only on a processor.
};

} // namespace droll
