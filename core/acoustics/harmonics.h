#pragma once

#include "core/acoustics/short_time_spectrum.h"

namespace droll::acoustics {

/// The level in dB of the spectrum's peak at a multiple of the pitch; undefined past the spectrum's end.
[[nodiscard]] float harmonicLevel(const ShortTimeSpectrum& spectrum, float pitch, int multiple);

/// The level in dB of the strongest harmonic within 20% of the frequency, or else of the nearest one.
[[nodiscard]] float strongestHarmonicNear(const ShortTimeSpectrum& spectrum, float pitch, float hertz);

/// The ratio in dB of the energy that repeats with the pitch's period to the rest.
[[nodiscard]] float harmonicsToNoise(ShortTimeSpectrum& spectrum, float pitch);

} // namespace droll::acoustics
