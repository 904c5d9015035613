#include "core/acoustics/perturbation.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace droll::acoustics {
namespace {

/// Pearson's correlation of the first `length` samples with the `length` that follow.
float likenessOfNext(const float* samples, std::size_t length) {
    float first = 0;
    float second = 0;
    float firstSquares = 0;
    float secondSquares = 0;
    float products = 0;
#pragma omp simd reduction(+ : first, second, firstSquares, secondSquares, products)
    for (std::size_t index = 0; index < length; ++index) {
        const float early = samples[index];
        const float late = samples[index + length];
        first += early;
        second += late;
        firstSquares += early * early;
        secondSquares += late * late;
        products += early * late;
    }
    const auto count = static_cast<float>(length);
    const float spread = (firstSquares - first * first / count) * (secondSquares - second * second / count);
    return spread > 0 ? (products - first * second / count) / std::sqrt(spread) : 0;
}

/// The length in samples of the period at the start, and its likeness to the next.
std::optional<Vertex> matchPeriod(const float* samples, std::size_t shortest, std::size_t longest) {
    std::vector<float> likeness(longest - shortest + 1);
    for (std::size_t index = 0; index < likeness.size(); ++index) {
        likeness[index] = likenessOfNext(samples, shortest + index);
    }
    std::optional<Vertex> best;
    for (std::size_t index = 0; index < likeness.size(); ++index) {
        if (isPeak(likeness, index) && (!best || likeness[index] > best->height)) {
            best = {static_cast<float>(shortest) + vertexAt(likeness, index).place, likeness[index]};
        }
    }
    return best;
}

float swingOf(std::span<const float> period) {
    const auto [trough, peak] = std::ranges::minmax(period);
    return peak - trough;
}

/// Differences between neighbouring periods, relative to their size.
struct RelativeChange {
    float differences = 0;
    float sizes = 0;

    void add(float one, float other) {
        differences += std::abs(one - other);
        sizes += (one + other) / 2;
    }
};

/// Follows the periods through the voiced hops from `hop` on, and returns the first hop after them.
std::size_t followPeriods(std::span<const float> samples, const Contour& pitch, std::size_t hop, Perturbation& found) {
    constexpr float searchRange = 0.1F;
    constexpr float leastLikeness = 0.5F;
    std::size_t start = hop * hopSamples;
    std::optional<float> lastPeriod;
    // A hop in which no period ends, as in a low voice, keeps the values of the hop before.
    float jitter = undefined;
    float shimmer = undefined;
    for (; hop < pitch.size() && !std::isnan(pitch[hop]); ++hop) {
        const float expected = SpeechAudio::rate / pitch[hop];
        const auto shortest = static_cast<std::size_t>(expected * (1 - searchRange));
        const auto longest = static_cast<std::size_t>(std::ceil(expected * (1 + searchRange)));
        RelativeChange lengths;
        RelativeChange swings;
        while (start + longest < (hop + 1) * hopSamples) {
            const std::optional<Vertex> period = matchPeriod(&samples[start], shortest, longest);
            const auto length = static_cast<std::size_t>(std::lround(period ? period->place : expected));
            if (period && period->height > leastLikeness) {
                if (lastPeriod) {
                    lengths.add(*lastPeriod, period->place);
                }
                lastPeriod = period->place;
                swings.add(swingOf(samples.subspan(start, length)), swingOf(samples.subspan(start + length, length)));
            }
            start += length;
        }
        if (lengths.sizes > 0) {
            jitter = lengths.differences / lengths.sizes;
        }
        if (swings.sizes > 0) {
            shimmer = 20 * std::log10(1 + swings.differences / swings.sizes);
        }
        found.jitter[hop] = jitter;
        found.shimmer[hop] = shimmer;
    }
    return hop;
}

} // namespace

Perturbation measurePerturbation(std::span<const float> samples, const Contour& pitch) {
    Perturbation found{Contour(pitch.size(), undefined), Contour(pitch.size(), undefined)};
    for (std::size_t hop = 0; hop < pitch.size(); ++hop) {
        hop = followPeriods(samples, pitch, hop, found);
    }
    return found;
}

} // namespace droll::acoustics
