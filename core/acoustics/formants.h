#pragma once

#include "core/acoustics/hops.h"

#include <array>

namespace droll::acoustics {

/// A resonance of the vocal tract, in Hz.
struct Formant {
    float frequency = undefined;
    float bandwidth = undefined;
};

/// The lowest first. Those that were not found are undefined.
using Formants = std::array<Formant, 3>;

/// Finds formants as the poles of a linear predictor of order 11 for the band up to 5.5 kHz (Makhoul 1975).
class FormantFinder {
public:
    static constexpr std::size_t order = 11;

    FormantFinder();

    /// Takes the power spectrum of a short window.
    [[nodiscard]] Formants formantsIn(std::span<const float> power) const;

private:
    static constexpr std::size_t bins = 177;

    /// Per lag, what turns the band's power into the autocorrelation of its pre-emphasised signal.
    std::array<std::array<double, bins>, order + 1> cosines_{};
};

} // namespace droll::acoustics
