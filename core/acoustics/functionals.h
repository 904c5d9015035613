#pragma once

#include "core/acoustics/hops.h"

// Summaries of a stretch of a contour. A summary of nothing is undefined.
namespace droll::acoustics {

struct Moments {
    float mean = undefined;
    float deviation = undefined; ///< Of the values themselves: divided by their number.

    /// The coefficient of variation, with the mean's sign.
    [[nodiscard]] float variation() const;
};

/// Of the defined values.
[[nodiscard]] Moments momentsOf(std::span<const float> values);
[[nodiscard]] std::vector<float> definedIn(std::span<const float> values);
/// Interpolated linearly; `share` is 0..1.
[[nodiscard]] float percentileOf(std::span<const float> sorted, float share);

/// The rises and falls between the turning points, where a turn must cover a tenth of the values' range.
struct Swings {
    std::vector<float> rising; ///< Slopes per second, all positive.
    std::vector<float> falling;
    int peaks = 0; ///< A maximum at either end is none.
};

/// All the values are defined.
[[nodiscard]] Swings swingsOf(std::span<const float> values);

/// The lengths in seconds of the runs of defined values, or of undefined ones.
[[nodiscard]] std::vector<float> runLengths(std::span<const float> values, bool defined);

} // namespace droll::acoustics
