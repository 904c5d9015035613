#pragma once

#include "core/acoustics/hops.h"

#include <array>

namespace droll::acoustics {

struct PitchCandidate {
    float hertz = 0;   ///< 0 for none.
    float voicing = 0; ///< 0..1: how far it stands out from all other pitches.
};

/// The strongest first.
using PitchCandidates = std::array<PitchCandidate, 6>;

/// Finds the pitches from 55 to 1000 Hz that would explain a spectrum, by subharmonic summation (Hermes 1988).
/// Use it on one thread.
class SubharmonicSummation {
public:
    SubharmonicSummation();

    /// Takes the magnitudes of a long window.
    [[nodiscard]] PitchCandidates candidatesIn(std::span<const float> magnitudes);

private:
    static constexpr std::size_t points = 513;
    using Points = std::array<float, points>;

    /// One equation of the natural cubic spline through the bins, over octaves, after Gaussian elimination.
    struct Knot {
        float perStep = 0; ///< One over the distance to the next bin.
        float perPivot = 0;
        float lower = 0;
        float upper = 0;
    };
    /// What a point of the octave scale takes from the two bins around it.
    struct Blend {
        std::size_t bin = 0;
        std::array<float, 2> values{};
        std::array<float, 2> curvatures{};
    };

    void keepPeaks(std::span<const float> magnitudes);
    void toOctaveScale();
    void sumHarmonics();

    std::array<Knot, points> knots_{};
    std::array<Blend, points> blends_{};
    std::array<std::size_t, 15> harmonicShifts_{};
    Points peaks_{};
    Points scaled_{};
    Points sums_{};
};

} // namespace droll::acoustics
