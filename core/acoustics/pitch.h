#pragma once

#include "core/acoustics/hops.h"

namespace droll::acoustics {

/// The fundamental frequency in Hz of each long window, undefined without voicing. It is the likeliest path through
/// the hops' candidates, so the values within a few tenths of a second of either end are less sure.
[[nodiscard]] Contour trackPitch(std::span<const float> samples);

} // namespace droll::acoustics
