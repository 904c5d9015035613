#pragma once

#include "core/acoustics/hops.h"

#include <array>

namespace droll::acoustics {

struct SpectralContours {
    Contour alphaRatio;
    Contour hammarbergIndex;
    Contour lowSlope;
    Contour middleSlope;
    Contour flux;
    std::array<Contour, 4> cepstrum;
};

struct FormantContours {
    Contour frequency;
    Contour bandwidth;
    /// In dB above the fundamental. Hops without voicing count as −201 dB, as they do in eGeMAPSv02.
    Contour amplitude;
};

/// The low-level descriptors of eGeMAPS, each smoothed over three hops. All have a value per short window.
struct Contours {
    Contour energy; ///< The mean square, not smoothed.
    Contour loudness;
    SpectralContours all;
    SpectralContours voiced;
    SpectralContours unvoiced;

    Contour semitones; ///< The pitch above 27.5 Hz.
    Contour jitter;
    Contour shimmer;
    Contour harmonicsToNoise;
    /// eGeMAPSv02 counts the harmonics from the fundamental as 0, so H1 is at twice the pitch.
    Contour h1MinusH2;
    Contour h1MinusA3;
    std::array<FormantContours, 3> formants;
};

[[nodiscard]] Contours measureContours(std::span<const float> samples);

} // namespace droll::acoustics
