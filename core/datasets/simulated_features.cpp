#include "core/datasets/simulated_features.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace droll {
namespace {

constexpr std::size_t idleCauses = 2;
constexpr double subjectSpread = 0.4;
constexpr double columnNoise = 0.2;

/// Box and Muller's, since the standard's distributions differ from library to library.
double drawNormal(std::mt19937& engine) {
    const auto uniform = [&] { return (static_cast<double>(engine()) + 0.5) / 4294967296.0; };
    const double radius = std::sqrt(-2 * std::log(uniform()));
    return radius * std::cos(2 * std::numbers::pi * uniform());
}

} // namespace

FeatureSimulator::FeatureSimulator(const QString& name, std::size_t width, std::vector<double> strengths,
                                   std::uint32_t seed)
    : kind_{.name = name, .width = width, .simulated = true}, strengths_(std::move(strengths)), seed_(seed),
      engine_(seed), mixing_((strengths_.size() + idleCauses) * width) {
    // Each cause leads in columns of its own, so that no draw can hide one behind the others.
    const std::size_t causes = mixing_.size() / width;
    for (std::size_t index = 0; index < mixing_.size(); ++index) {
        mixing_[index] = (index % width % causes == index / width ? 1 : 0) + 0.2 * drawNormal(engine_);
    }
}

FeatureMatrix FeatureSimulator::rows(std::uint32_t subject, std::span<const double> shown) {
    const std::size_t width = kind_.width;
    std::seed_seq person{seed_, subject};
    std::mt19937 personal(person);
    std::vector<double> offsets(mixing_.size() / width);
    std::ranges::generate(offsets, [&] { return subjectSpread * drawNormal(personal); });

    std::vector<float> values(shown.size() / strengths_.size() * width);
    std::ranges::generate(values, [&] { return static_cast<float>(columnNoise * drawNormal(engine_)); });
    for (std::size_t row = 0; row * width < values.size(); ++row) {
        for (std::size_t cause = 0; cause < offsets.size(); ++cause) {
            const double signal =
                cause < strengths_.size() ? strengths_[cause] * shown[row * strengths_.size() + cause] : 0;
            const double level = signal + offsets[cause] + drawNormal(engine_);
            for (std::size_t column = 0; column < width; ++column) {
                values[row * width + column] += static_cast<float>(level * mixing_[cause * width + column]);
            }
        }
    }
    return {std::move(values), width};
}

} // namespace droll
