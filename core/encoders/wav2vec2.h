#pragma once

#include "core/encoders/frozen_transformer.h"

namespace droll {

/// Wav2Vec2 up to its last layer.
class Wav2Vec2 {
public:
    /// `standardises` is the feature extractor's do_normalize.
    Wav2Vec2(const Weights& stored, const Architecture& architecture, bool standardises, const Job& job);

    /// Samples from one row to the next, and those that one row hears.
    [[nodiscard]] std::int64_t step() const { return step_; }
    [[nodiscard]] std::int64_t span() const { return span_; }
    [[nodiscard]] std::int64_t rowsFor(std::int64_t samples) const {
        return samples < span_ ? 0 : (samples - span_) / step_ + 1;
    }

    /// The rows of the windows, one after the other. Each window is long enough for one.
    [[nodiscard]] Tensor operator()(const std::vector<Tensor>& windows) const;

private:
    /// A convolution over time, as a product with rows that overlap.
    struct TimeConvolution {
        std::int64_t kernel;
        std::int64_t stride;
        FrozenLinear product;
        std::optional<FrozenNorm> norm = {};

        /// [time, channels] to the same, with GELU.
        [[nodiscard]] Tensor operator()(const Tensor& x) const;
    };

    std::int64_t loadFront(const Weights& layers, const Architecture& architecture);
    void loadPositions(const Weights& weights, std::int64_t width, const Job& job);
    [[nodiscard]] TimeConvolution firstConvolutionFor(const Tensor& samples) const;
    [[nodiscard]] Tensor front(const Tensor& samples) const;
    [[nodiscard]] Tensor positionsOf(const Tensor& x) const;

    Weights weights_;
    bool standardises_;
    bool normalisesFirst_;
    std::int64_t step_ = 1;
    std::int64_t span_ = 1;
    std::vector<TimeConvolution> front_;
    // Where the first convolution is normalised over time: its filters, and the norm's gains and shifts.
    Tensor filters_;
    Tensor filterGains_;
    Tensor filterShifts_;
    std::int64_t frontWidth_;
    FrozenNorm frontNorm_;
    FrozenLinear projection_;
    std::vector<TimeConvolution> positionGroups_;
    FrozenNorm norm_;
    FrozenTransformer transformer_;
};

} // namespace droll
