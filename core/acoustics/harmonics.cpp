#include "core/acoustics/harmonics.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace droll::acoustics {
namespace {

std::optional<std::size_t> nearestPeak(std::span<const float> values, std::size_t index, std::size_t reach) {
    for (std::size_t distance = 0; distance <= reach; ++distance) {
        if (distance <= index && isPeak(values, index - distance)) {
            return index - distance;
        }
        if (isPeak(values, index + distance)) {
            return index + distance;
        }
    }
    return {};
}

} // namespace

float harmonicLevel(const ShortTimeSpectrum& spectrum, float pitch, int multiple) {
    const std::span<const float> magnitudes = spectrum.magnitudes();
    const float spacing = pitch / spectrum.binHertz();
    const auto bin = static_cast<std::size_t>(std::lround(spacing * static_cast<float>(multiple)));
    if (bin >= magnitudes.size()) {
        return undefined;
    }
    const std::optional<std::size_t> peak = nearestPeak(magnitudes, bin, static_cast<std::size_t>(spacing / 2));
    const float magnitude = peak ? vertexAt(magnitudes, *peak).height : magnitudes[bin];
    return magnitude > 0 ? 20 * std::log10(magnitude) : undefined;
}

float strongestHarmonicNear(const ShortTimeSpectrum& spectrum, float pitch, float hertz) {
    if (std::isnan(hertz)) {
        return undefined;
    }
    const float place = hertz / pitch;
    const int nearest = std::max(1, static_cast<int>(std::lround(place)));
    const int last = std::max(nearest, static_cast<int>(1.2F * place));
    float strongest = undefined;
    for (int multiple = std::min(nearest, static_cast<int>(std::ceil(0.8F * place))); multiple <= last; ++multiple) {
        strongest = std::fmax(strongest, harmonicLevel(spectrum, pitch, multiple));
    }
    return strongest;
}

float harmonicsToNoise(ShortTimeSpectrum& spectrum, float pitch) {
    constexpr float leastShare = 1e-10F;
    const std::span<const float> signedValues = spectrum.autocorrelation();
    std::vector<float> values(signedValues.size());
    std::ranges::transform(signedValues, values.begin(), [](float value) { return std::abs(value); });
    const auto period = static_cast<std::size_t>(SpeechAudio::rate / pitch);
    const float share = values[nearestPeak(values, period, period).value_or(period)] / values[0];
    return 10 * std::log10(std::max(share, leastShare) / std::max(1 - share, leastShare));
}

} // namespace droll::acoustics
