#pragma once

#include "core/acoustics/hops.h"

namespace droll::acoustics {

/// The spectrum of one hop at a time. Use it on one thread.
class ShortTimeSpectrum {
public:
    enum class Window : std::uint8_t {
        Short, ///< Hamming, over shortSamples, in 257 bins.
        Long,  ///< Gaussian, over longSamples, in 513 bins.
    };

    explicit ShortTimeSpectrum(Window window);
    ~ShortTimeSpectrum();

    void measure(std::span<const float> samples, std::size_t hop);

    [[nodiscard]] float binHertz() const;
    /// The root mean square of the samples under the window.
    [[nodiscard]] float level() const { return level_; }
    [[nodiscard]] std::span<const float> power() const { return power_; }
    [[nodiscard]] std::span<const float> magnitudes() const { return magnitudes_; }
    /// Circular, by lag in samples up to half the transform's length; valid until the next call.
    [[nodiscard]] std::span<const float> autocorrelation();

private:
    struct Transforms;

    std::vector<float> window_;
    std::vector<float> power_;
    std::vector<float> magnitudes_;
    std::unique_ptr<Transforms> transforms_;
    float level_ = 0;
};

} // namespace droll::acoustics
