#include "core/acoustics/subharmonics.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace droll::acoustics {
namespace {

constexpr double scaleStartHertz = 25;
constexpr double scaleEndHertz = SpeechAudio::rate / 2.0;

double scaleOctaves() {
    return std::log2(scaleEndHertz / scaleStartHertz);
}

} // namespace

SubharmonicSummation::SubharmonicSummation() {
    const auto stepAfter = [](std::size_t bin) { return std::log2(1 + 1 / static_cast<double>(bin)); };
    for (std::size_t bin = 1; bin < points; ++bin) {
        knots_[bin].perStep = static_cast<float>(1 / stepAfter(bin));
        if (bin > 1) {
            const double before = stepAfter(bin - 1);
            const double after = stepAfter(bin);
            const double pivot = 2 * (before + after) - before * knots_[bin - 1].upper;
            knots_[bin].perPivot = static_cast<float>(6 / pivot);
            knots_[bin].lower = static_cast<float>(before / pivot);
            knots_[bin].upper = static_cast<float>(after / pivot);
        }
    }
    const double perOctave = points / scaleOctaves();
    for (std::size_t point = 0; point < points; ++point) {
        const auto index = static_cast<double>(point);
        const double place =
            scaleStartHertz * std::exp2(scaleOctaves() * index / (points - 1)) / scaleEndHertz * (points - 1);
        const std::size_t bin = std::min(static_cast<std::size_t>(place), points - 2);
        const double step = stepAfter(bin);
        const double share = std::log2(place / static_cast<double>(bin)) / step;
        // The ear's sensitivity, which falls off at the lowest frequencies.
        const double weight = 0.5 + std::atan(3 * ((index + 2) / perOctave - std::log2(1.3))) / std::numbers::pi;
        blends_[point].bin = bin;
        for (const std::size_t side : {0, 1}) {
            const double part = side == 0 ? 1 - share : share;
            blends_[point].values[side] = static_cast<float>(weight * part);
            blends_[point].curvatures[side] = static_cast<float>(weight * (part * part - 1) * part * step * step / 6);
        }
    }
    for (std::size_t harmonic = 0; harmonic < harmonicShifts_.size(); ++harmonic) {
        harmonicShifts_[harmonic] = static_cast<std::size_t>(perOctave * std::log2(static_cast<double>(harmonic + 1)));
    }
}

void SubharmonicSummation::keepPeaks(std::span<const float> magnitudes) {
    constexpr std::size_t reach = 2;
    // Without branches, which noise makes unpredictable.
    std::array<float, points + 2 * reach> tops{};
    tops[reach] = magnitudes[0] > magnitudes[1] ? 1 : 0;
    const float* values = magnitudes.data();
#pragma omp simd
    for (std::size_t bin = 1; bin < points - 1; ++bin) {
        const int rises = values[bin] > values[bin - 1] ? 1 : 0;
        const int falls = values[bin] >= values[bin + 1] ? 1 : 0;
        tops[bin + reach] = static_cast<float>(rises * falls);
    }
    std::array<float, points + 2> kept{};
#pragma omp simd
    for (std::size_t bin = 0; bin < points; ++bin) {
        const float near = tops[bin] + tops[bin + 1] + tops[bin + 2] + tops[bin + 3] + tops[bin + 4];
        const float value = values[bin];
        kept[bin + 1] = near > 0 ? value : 0;
    }
#pragma omp simd
    for (std::size_t bin = 0; bin < points; ++bin) {
        peaks_[bin] = (kept[bin] + 2 * kept[bin + 1] + kept[bin + 2]) / 4;
    }
}

void SubharmonicSummation::toOctaveScale() {
    Points curvature{};
    float carried = 0;
    for (std::size_t bin = 2; bin < points - 1; ++bin) {
        const float bend = (peaks_[bin + 1] - peaks_[bin]) * knots_[bin].perStep -
                           (peaks_[bin] - peaks_[bin - 1]) * knots_[bin - 1].perStep;
        carried = bend * knots_[bin].perPivot - knots_[bin].lower * carried;
        curvature[bin] = carried;
    }
    carried = 0;
    for (std::size_t bin = points - 2; bin >= 2; --bin) {
        carried = curvature[bin] - knots_[bin].upper * carried;
        curvature[bin] = carried;
    }
    for (std::size_t point = 0; point < points; ++point) {
        const Blend& blend = blends_[point];
        scaled_[point] = std::max(0.0F, blend.values[0] * peaks_[blend.bin] + blend.values[1] * peaks_[blend.bin + 1] +
                                            blend.curvatures[0] * curvature[blend.bin] +
                                            blend.curvatures[1] * curvature[blend.bin + 1]);
    }
}

void SubharmonicSummation::sumHarmonics() {
    constexpr float compression = 0.85F;
    sums_.fill(0);
    float weight = 1;
    for (const std::size_t shift : harmonicShifts_) {
#pragma omp simd
        for (std::size_t point = shift; point < points; ++point) {
            sums_[point - shift] += weight * scaled_[point];
        }
        weight *= compression;
    }
}

PitchCandidates SubharmonicSummation::candidatesIn(std::span<const float> magnitudes) {
    constexpr float lowestPitch = 55;
    constexpr float highestPitch = 1000;
    keepPeaks(magnitudes);
    toOctaveScale();
    sumHarmonics();
    const float mean = std::reduce(sums_.begin(), sums_.end()) / points;
    PitchCandidates best{};
    for (std::size_t point = 0; point < points; ++point) {
        if (sums_[point] <= mean || !isPeak(sums_, point)) {
            continue;
        }
        const Vertex top = vertexAt(sums_, point);
        PitchCandidate found{static_cast<float>(scaleStartHertz * std::exp2(scaleOctaves() * top.place / (points - 1))),
                             1 - mean / top.height};
        if (found.hertz >= lowestPitch && found.hertz <= highestPitch) {
            for (PitchCandidate& held : best) {
                if (found.voicing > held.voicing) {
                    std::swap(found, held);
                }
            }
        }
    }
    return best;
}

} // namespace droll::acoustics
