#pragma once

#include "core/analysis/alpha.h"
#include "core/model/study.h"

namespace droll {

/// One push of the stick in sparse ratings. Times are seconds of media time, finer than a frame.
struct Reaction {
    double start = 0;
    double end = 0;
    std::array<Label, mostDimensions> signs{}; ///< 0 where the push stayed under the threshold.
};

/// A take's runs of frames at or over the recipe's threshold, by start. A run is split where the stick swings round by
/// more than a right angle.
[[nodiscard]] std::vector<Reaction> findReactions(const Take& take, const Scheme& scheme, const Recipe& recipe);

} // namespace droll
