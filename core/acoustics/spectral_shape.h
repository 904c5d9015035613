#pragma once

#include "core/acoustics/short_time_spectrum.h"

#include <array>

// Measures of a short window's spectrum.
namespace droll::acoustics {

/// The energy from 1 to 5 kHz over that below, in dB.
[[nodiscard]] float alphaRatio(const ShortTimeSpectrum& spectrum);
/// The strongest peak below 2 kHz over the strongest from 2 to 5 kHz, in dB.
[[nodiscard]] float hammarbergIndex(const ShortTimeSpectrum& spectrum);
/// In dB per Hz.
[[nodiscard]] float spectralSlope(const ShortTimeSpectrum& spectrum, float fromHertz, float toHertz);
/// The root mean square of the change in the magnitudes below 5 kHz.
[[nodiscard]] float spectralFlux(const ShortTimeSpectrum& spectrum, std::span<const float> magnitudesBefore);

/// 26 triangular bands from 20 to 8000 Hz, evenly spaced in mel.
class MelBands {
public:
    static constexpr std::size_t count = 26;
    using Powers = std::array<float, count>;

    explicit MelBands(const ShortTimeSpectrum& spectrum);

    [[nodiscard]] Powers powersOf(const ShortTimeSpectrum& spectrum) const;
    /// The mean of the auditory spectrum of perceptual linear prediction (Hermansky 1990).
    [[nodiscard]] float loudness(const Powers& powers) const;
    /// The mel-frequency cepstral coefficients 1 to 4, as HTK scales them.
    [[nodiscard]] std::array<float, 4> cepstrum(const Powers& powers) const;

private:
    struct Band {
        std::size_t firstBin = 0;
        std::vector<float> weights;
        float equalLoudness = 0;
        std::array<float, 4> cosines{};
    };

    std::array<Band, count> bands_;
};

} // namespace droll::acoustics
