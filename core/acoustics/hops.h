#pragma once

#include "core/acoustics/speech_audio.h"

#include <limits>

// Low-level contours have a value every 10 ms. Hop k is measured on the samples from k × hopSamples on.
namespace droll::acoustics {

inline constexpr std::size_t hopSamples = 160;
inline constexpr float hopsPerSecond = 100;
/// For the spectrum's shape and the formants: 20 ms.
inline constexpr std::size_t shortSamples = 320;
/// For pitch and harmonics: 60 ms.
inline constexpr std::size_t longSamples = 960;

/// A value per hop; `undefined` where there is none.
using Contour = std::vector<float>;
inline constexpr float undefined = std::numeric_limits<float>::quiet_NaN();

/// How many hops have `length` samples to be measured on.
[[nodiscard]] constexpr std::size_t hopsIn(std::size_t samples, std::size_t length) {
    return samples < length ? 0 : (samples - length) / hopSamples + 1;
}

[[nodiscard]] inline float sumOfProducts(const float* first, const float* second, std::size_t count) {
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (std::size_t index = 0; index < count; ++index) {
        sum += first[index] * second[index];
    }
    return sum;
}

[[nodiscard]] inline float meanSquare(std::span<const float> samples) {
    return sumOfProducts(samples.data(), samples.data(), samples.size()) / static_cast<float>(samples.size());
}

[[nodiscard]] inline bool isPeak(std::span<const float> values, std::size_t index) {
    return index > 0 && index + 1 < values.size() && values[index] > values[index - 1] &&
           values[index] >= values[index + 1];
}

struct Vertex {
    float place = 0;
    float height = 0;
};

/// The top of the parabola through a peak and its neighbours.
[[nodiscard]] inline Vertex vertexAt(std::span<const float> values, std::size_t peak) {
    const float rise = values[peak] - values[peak - 1];
    const float fall = values[peak] - values[peak + 1];
    const float offset = (rise - fall) / (rise + fall) / 2;
    return {static_cast<float>(peak) + offset, values[peak] + (rise - fall) * offset / 4};
}

} // namespace droll::acoustics
