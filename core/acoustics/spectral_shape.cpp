#include "core/acoustics/spectral_shape.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace droll::acoustics {
namespace {

float powerDecibels(float power) {
    constexpr float perNeper = 10 / std::numbers::ln10_v<float>;
    return perNeper * std::log(std::max(power, 1e-14F));
}

std::size_t binAt(const ShortTimeSpectrum& spectrum, float hertz) {
    return static_cast<std::size_t>(hertz / spectrum.binHertz());
}

/// The power up to 5 kHz, in two parts.
std::pair<std::span<const float>, std::span<const float>> splitPower(const ShortTimeSpectrum& spectrum, float hertz) {
    const std::span<const float> power = spectrum.power().first(binAt(spectrum, 5000) + 1);
    return {power.first(binAt(spectrum, hertz)), power.subspan(binAt(spectrum, hertz))};
}

double melOf(double hertz) {
    return 1127 * std::log1p(hertz / 700);
}

double equalLoudnessAt(double mel) {
    const double omega = 2 * std::numbers::pi * 700 * std::expm1(mel / 1127);
    const double square = omega * omega;
    return 1e32 * (square + 56.8e6) * square * square /
           (std::pow(square + 6.3e6, 2) * (square + 0.38e9) * (std::pow(omega, 7) + 1.7e31));
}

} // namespace

float alphaRatio(const ShortTimeSpectrum& spectrum) {
    const auto [low, high] = splitPower(spectrum, 1000);
    return powerDecibels(std::reduce(high.begin(), high.end())) - powerDecibels(std::reduce(low.begin(), low.end()));
}

float hammarbergIndex(const ShortTimeSpectrum& spectrum) {
    const auto [low, high] = splitPower(spectrum, 2000);
    return powerDecibels(std::ranges::max(low)) - powerDecibels(std::ranges::max(high));
}

float spectralSlope(const ShortTimeSpectrum& spectrum, float fromHertz, float toHertz) {
    const std::size_t first = binAt(spectrum, fromHertz);
    const std::size_t last = binAt(spectrum, toHertz);
    double places = 0;
    double squares = 0;
    double levels = 0;
    double products = 0;
    for (std::size_t bin = first; bin <= last; ++bin) {
        const double hertz = static_cast<double>(bin) * spectrum.binHertz();
        const double level = powerDecibels(spectrum.power()[bin]);
        places += hertz;
        squares += hertz * hertz;
        levels += level;
        products += hertz * level;
    }
    // The band's width in bins, one less than their number: that gives the values that eGeMAPSv02 has.
    const auto width = static_cast<double>(last - first);
    return static_cast<float>((width * products - places * levels) / (width * squares - places * places));
}

float spectralFlux(const ShortTimeSpectrum& spectrum, std::span<const float> magnitudesBefore) {
    std::vector<float> changes(binAt(spectrum, 5000));
    std::transform(spectrum.magnitudes().begin(), spectrum.magnitudes().begin() + std::ssize(changes),
                   magnitudesBefore.begin(), changes.begin(), std::minus());
    return std::sqrt(meanSquare(changes));
}

MelBands::MelBands(const ShortTimeSpectrum& spectrum) {
    constexpr float lowestHertz = 20;
    constexpr double lifter = 22;
    const double spacing = (melOf(SpeechAudio::rate / 2.0) - melOf(lowestHertz)) / (count + 1);
    const auto lowestBin = static_cast<std::size_t>(std::lround(lowestHertz / spectrum.binHertz())) + 1;
    for (std::size_t index = 0; index < count; ++index) {
        Band& band = bands_[index];
        const double centre = melOf(lowestHertz) + spacing * static_cast<double>(index + 1);
        for (std::size_t bin = lowestBin; bin < spectrum.power().size(); ++bin) {
            const double weight =
                1 - std::abs(melOf(static_cast<double>(bin) * spectrum.binHertz()) - centre) / spacing;
            if (weight > 0) {
                band.firstBin = bin - band.weights.size();
                band.weights.push_back(static_cast<float>(weight));
            }
        }
        band.equalLoudness = static_cast<float>(equalLoudnessAt(centre));
        for (std::size_t coefficient = 0; coefficient < band.cosines.size(); ++coefficient) {
            const double angle = std::numbers::pi * static_cast<double>(coefficient + 1);
            band.cosines[coefficient] =
                static_cast<float>(std::sqrt(2.0 / count) * (1 + lifter / 2 * std::sin(angle / lifter)) *
                                   std::cos(angle * (static_cast<double>(index) + 0.5) / count));
        }
    }
}

MelBands::Powers MelBands::powersOf(const ShortTimeSpectrum& spectrum) const {
    Powers powers{};
    std::ranges::transform(bands_, powers.begin(), [&](const Band& band) {
        return sumOfProducts(band.weights.data(), &spectrum.power()[band.firstBin], band.weights.size());
    });
    return powers;
}

float MelBands::loudness(const Powers& powers) const {
    constexpr float compression = 0.33F;
    float sum = 0;
    for (std::size_t index = 0; index < count; ++index) {
        sum += std::pow(powers[index] * bands_[index].equalLoudness, compression);
    }
    return sum / count;
}

std::array<float, 4> MelBands::cepstrum(const Powers& powers) const {
    constexpr float toSixteenBits = 32767.0F * 32767.0F;
    std::array<float, 4> coefficients{};
    for (std::size_t index = 0; index < count; ++index) {
        const float level = std::log(std::max(powers[index] * toSixteenBits, 1.0F));
        for (std::size_t coefficient = 0; coefficient < coefficients.size(); ++coefficient) {
            coefficients[coefficient] += level * bands_[index].cosines[coefficient];
        }
    }
    return coefficients;
}

} // namespace droll::acoustics
