#include "core/acoustics/formants.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <numeric>

namespace droll::acoustics {
namespace {

constexpr std::size_t poleCount = FormantFinder::order;
using Coefficients = std::array<double, poleCount + 1>;
using Poles = std::array<std::complex<double>, poleCount>;

/// The polynomial of the prediction error, highest power first, by the recursion of Levinson and Durbin.
Coefficients predictorOf(const Coefficients& autocorrelation) {
    Coefficients predictor{1};
    // A trace of white noise keeps the recursion stable for a pure tone.
    double error = autocorrelation[0] * (1 + 1e-9);
    for (std::size_t step = 1; step <= poleCount && error > 0; ++step) {
        double residue = 0;
        for (std::size_t index = 0; index < step; ++index) {
            residue += predictor[index] * autocorrelation[step - index];
        }
        const double reflection = -residue / error;
        const Coefficients shorter = predictor;
        for (std::size_t index = 1; index <= step; ++index) {
            predictor[index] += reflection * shorter[step - index];
        }
        error *= 1 - reflection * reflection;
    }
    return predictor;
}

/// All roots at once, by the iteration of Durand and Kerner.
Poles rootsOf(const Coefficients& polynomial) {
    constexpr int mostRounds = 60;
    constexpr double settled = 1e-8;
    Poles roots;
    for (std::size_t index = 0; index < poleCount; ++index) {
        roots[index] = std::polar(0.9, 2 * std::numbers::pi * (static_cast<double>(index) + 0.35) / poleCount);
    }
    double largestStep = 1;
    for (int round = 0; round < mostRounds && largestStep > settled; ++round) {
        largestStep = 0;
        for (std::size_t index = 0; index < poleCount; ++index) {
            std::complex<double> value = 1;
            std::complex<double> distances = 1;
            for (std::size_t other = 0; other < poleCount; ++other) {
                value = value * roots[index] + polynomial[other + 1];
                if (other != index) {
                    distances *= roots[index] - roots[other];
                }
            }
            const std::complex<double> step = value * std::conj(distances) / std::norm(distances);
            roots[index] -= step;
            largestStep = std::max(largestStep, std::norm(step));
        }
    }
    return roots;
}

} // namespace

FormantFinder::FormantFinder() {
    constexpr double preEmphasis = 0.97;
    for (std::size_t bin = 0; bin < bins; ++bin) {
        const double angle = std::numbers::pi * static_cast<double>(bin) / (bins - 1);
        const double weight = std::norm(1.0 - std::polar(preEmphasis, angle)) * (bin == 0 || bin == bins - 1 ? 1 : 2);
        for (std::size_t lag = 0; lag <= order; ++lag) {
            cosines_[lag][bin] = weight * std::cos(angle * static_cast<double>(lag));
        }
    }
}

Formants FormantFinder::formantsIn(std::span<const float> power) const {
    constexpr double hertzPerRadian = 5500 / std::numbers::pi;
    // Poles beyond these limits shape the spectrum's tilt, and are no resonances.
    constexpr float lowest = 90;
    constexpr float highest = 5450;
    constexpr float broadest = 1000;
    Coefficients autocorrelation{};
    for (std::size_t lag = 0; lag <= order; ++lag) {
        autocorrelation[lag] = std::transform_reduce(cosines_[lag].begin(), cosines_[lag].end(), power.begin(), 0.0);
    }
    Formants formants;
    for (const std::complex<double>& pole : rootsOf(predictorOf(autocorrelation))) {
        if (pole.imag() <= 0) {
            continue;
        }
        Formant found{static_cast<float>(std::arg(pole) * hertzPerRadian),
                      static_cast<float>(-std::log(std::norm(pole)) * hertzPerRadian)};
        if (found.frequency > lowest && found.frequency < highest && found.bandwidth < broadest) {
            for (Formant& held : formants) {
                if (std::isnan(held.frequency) || found.frequency < held.frequency) {
                    std::swap(found, held);
                }
            }
        }
    }
    return formants;
}

} // namespace droll::acoustics
