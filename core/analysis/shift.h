#pragma once

#include "core/analysis/statistic.h"
#include "core/model/study.h"

namespace droll {

/// How fast the video played, frame by frame, while the take was rated. A lag in media time is that many times longer.
class Speeds {
public:
    Speeds(const Take& take, FrameRate rate);

    [[nodiscard]] double at(std::size_t frame) const { return frame < byFrame_.size() ? byFrame_[frame] : 1; }
    /// The next frame of the take that has another speed; SIZE_MAX if there is none.
    [[nodiscard]] std::size_t nextChange(std::size_t frame) const;

private:
    Series byFrame_;
};

/// Moves each frame earlier by its speed times `lag`, which is in frames, and bins again: a frame is the weighted mean
/// of what lands on it, and missing if that covers under half of it.
[[nodiscard]] Series shiftedEarlier(Signal take, double lag, const Speeds& speeds);

} // namespace droll
