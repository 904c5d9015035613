#include "core/acoustics/functionals.h"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace droll::acoustics {
namespace {

/// Maxima and minima in turn, each more than `least` from the one before.
std::vector<std::size_t> turningPoints(std::span<const float> values, float least) {
    std::vector<std::size_t> turns;
    std::size_t lowest = 0;
    std::size_t highest = 0;
    int direction = 0;
    for (std::size_t index = 1; index < values.size(); ++index) {
        lowest = values[index] < values[lowest] ? index : lowest;
        highest = values[index] > values[highest] ? index : highest;
        if (direction <= 0 && values[index] - values[lowest] > least) {
            turns.push_back(lowest);
            highest = index;
            direction = 1;
        } else if (direction >= 0 && values[highest] - values[index] > least) {
            turns.push_back(highest);
            lowest = index;
            direction = -1;
        }
    }
    if (direction != 0) {
        turns.push_back(direction > 0 ? highest : lowest);
    }
    return turns;
}

} // namespace

float Moments::variation() const {
    const float ratio = deviation / mean;
    return std::isfinite(ratio) ? ratio : undefined;
}

Moments momentsOf(std::span<const float> values) {
    double count = 0;
    double sum = 0;
    double squares = 0;
    for (const double value : values) {
        if (!std::isnan(value)) {
            ++count;
            sum += value;
            squares += value * value;
        }
    }
    if (count == 0) {
        return {};
    }
    const double mean = sum / count;
    return {static_cast<float>(mean), static_cast<float>(std::sqrt(std::max(0.0, squares / count - mean * mean)))};
}

std::vector<float> definedIn(std::span<const float> values) {
    std::vector<float> defined;
    defined.reserve(values.size());
    std::ranges::copy_if(values, std::back_inserter(defined), [](float value) { return !std::isnan(value); });
    return defined;
}

float percentileOf(std::span<const float> sorted, float share) {
    if (sorted.empty()) {
        return undefined;
    }
    const float place = share * static_cast<float>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)], place - static_cast<float>(below));
}

Swings swingsOf(std::span<const float> values) {
    Swings swings;
    if (values.empty()) {
        return swings;
    }
    const auto [lowest, highest] = std::ranges::minmax(values);
    const std::vector<std::size_t> turns = turningPoints(values, (highest - lowest) / 10);
    for (std::size_t turn = 1; turn < turns.size(); ++turn) {
        const std::size_t from = turns[turn - 1];
        const std::size_t to = turns[turn];
        const float slope = (values[to] - values[from]) / static_cast<float>(to - from) * hopsPerSecond;
        (slope > 0 ? swings.rising : swings.falling).push_back(std::abs(slope));
        swings.peaks += isPeak(values, to) || (turn == 1 && isPeak(values, from)) ? 1 : 0;
    }
    return swings;
}

std::vector<float> runLengths(std::span<const float> values, bool defined) {
    const auto belongs = [&](float value) { return std::isnan(value) != defined; };
    std::vector<float> lengths;
    for (auto start = std::ranges::find_if(values, belongs); start != values.end();) {
        const auto end = std::find_if_not(start, values.end(), belongs);
        lengths.push_back(static_cast<float>(end - start) / hopsPerSecond);
        start = std::find_if(end, values.end(), belongs);
    }
    return lengths;
}

} // namespace droll::acoustics
