#include "core/analysis/cleaning.h"

#include "core/analysis/spread.h"

#include <algorithm>

namespace droll {
namespace {

Series ratedValues(Signal values) {
    Series rated(values.begin(), values.end());
    std::erase_if(rated, [](double value) { return isMissing(value); });
    return rated;
}

/// In sparse ratings most frames have one value, and counting them is much quicker than sorting.
double medianOfTake(Signal take) {
    constexpr std::size_t guesses = 3;
    for (std::size_t guess = 1; guess <= guesses && !take.empty(); ++guess) {
        const double value = take[take.size() * guess / (guesses + 1)];
        double same = 0;
#pragma omp simd reduction(+ : same)
        for (std::size_t frame = 0; frame < take.size(); ++frame) { // NOLINT(modernize-loop-convert)
            same += take[frame] == value ? 1.0 : 0.0;
        }
        if (2 * same > static_cast<double>(take.size())) {
            return value;
        }
    }
    Series rated = ratedValues(take);
    return medianInPlace(rated);
}

void subtractRest(std::span<double> take, double restLimit) {
    if (const double rest = medianOfTake(take); std::abs(rest) < restLimit - comparisonSlack) {
#pragma omp simd
        for (std::size_t frame = 0; frame < take.size(); ++frame) { // NOLINT(modernize-loop-convert)
            take[frame] -= rest;
        }
    }
}

/// The mean of the rated frames within `reach` frames on each side. Missing frames stay missing.
void smooth(std::span<double> take, std::size_t reach) {
    const Series before(take.begin(), take.end());
    for (std::size_t frame = 0; frame < take.size(); ++frame) {
        if (!isMissing(take[frame])) {
            const std::size_t first = frame - std::min(frame, reach);
            take[frame] = meanOfRated(Signal(before).subspan(first, std::min(take.size(), frame + reach + 1) - first));
        }
    }
}

} // namespace

Series cleanedTake(const Frames& frames, std::size_t dimension, const Recipe& recipe, FrameRate rate) {
    Series take(frames.size());
    std::ranges::transform(frames, take.begin(), [&](const Point& point) { return point[dimension]; });
    if (recipe.restLimit > 0) {
        subtractRest(take, recipe.restLimit);
    }
    if (const auto reach = static_cast<std::size_t>(recipe.smoothing * rate.hertz() / 2 + comparisonSlack); reach > 0) {
        smooth(take, reach);
    }
    return take;
}

void cleanRater(std::span<double> values, const Recipe& recipe) {
    Series magnitudes;
    for (double& value : values) {
        if (std::abs(value) < recipe.threshold - comparisonSlack) {
            value = 0;
        } else if (std::abs(value) > 0) {
            magnitudes.push_back(std::abs(value));
        }
    }
    if (!magnitudes.empty() && (recipe.outlierSd > 0 || recipe.scale)) {
        double largest = std::ranges::max(magnitudes);
        if (recipe.outlierSd > 0) {
            largest = std::min(largest, meanOfRated(magnitudes) + recipe.outlierSd * deviationOfRated(magnitudes));
        }
        for (double& value : values) {
            if (std::abs(value) > 0) {
                value = std::clamp(value, -largest, largest) / (recipe.scale ? largest : 1);
            }
        }
    }
    if (recipe.zScores) {
        standardise(values);
    }
}

} // namespace droll
