#pragma once

#include <array>
#include <cmath>
#include <limits>
#include <vector>

namespace droll {

/// Not rated. Never the same as 0, which is a rating.
inline constexpr double missing = std::numeric_limits<double>::quiet_NaN();

[[nodiscard]] inline bool isMissing(double value) {
    return std::isnan(value);
}

/// A scheme has one or two dimensions: x, then y.
inline constexpr std::size_t mostDimensions = 2;

/// One rating in −1..1 per dimension. The second is missing in a scheme of one dimension.
using Point = std::array<double, mostDimensions>;
inline constexpr Point missingPoint{missing, missing};

[[nodiscard]] inline bool isMissing(const Point& point) {
    return isMissing(point[0]) && isMissing(point[1]);
}

using Series = std::vector<double>;

/// A take as frames, from frame 0 to its last rated one.
using Frames = std::vector<Point>;

} // namespace droll
