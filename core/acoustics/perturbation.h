#pragma once

#include "core/acoustics/hops.h"

namespace droll::acoustics {

/// How much the voice's single periods differ from one to the next.
struct Perturbation {
    Contour jitter;  ///< In length, as a share of the period.
    Contour shimmer; ///< In amplitude from trough to peak, in dB.
};

/// Finds the periods by matching each one's waveform with the next one's. `pitch` is that of trackPitch().
[[nodiscard]] Perturbation measurePerturbation(std::span<const float> samples, const Contour& pitch);

} // namespace droll::acoustics
