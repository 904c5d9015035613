#pragma once

#include "core/model/error.h"
#include "core/model/trace.h"

#include <atomic>

// How large a study may grow, whichever way its data comes in. docs/formats.md states these.
namespace droll {

inline constexpr std::size_t mostVideos = 50'000;
inline constexpr std::size_t mostRaters = 1'000;
/// Of all takes together, each counted from its video's start. A frame takes 16 bytes.
inline constexpr std::size_t mostFrames = 100'000'000;
/// A longer stretch without a change of value is idle. That is what a wild time stamp makes, at no cost to its file.
inline constexpr Time longestBusyGap = std::chrono::hours(1);
inline constexpr std::size_t mostIdleFrames = 10'000'000;

/// Each throws Error if the count is past its limit.
void requireFewVideos(std::size_t count);
void requireFewRaters(std::size_t count);

/// Counts frames before they are allocated, and throws Error past the limits. Safe on any thread.
class FrameBudget {
public:
    /// `times` multiplies the limits.
    explicit FrameBudget(FrameRate rate, std::size_t times = 1) : rate_(rate), times_(times) {}

    /// The frames of something that lasts this long.
    void addLength(Time length, const QString& place);
    /// The idle frames between two time stamps that lie this far apart.
    void addGap(Time gap, const QString& place);
    /// Those between all steps of a trace, from time 0 on.
    void addGaps(const Trace& trace, const QString& place);

private:
    FrameRate rate_;
    std::size_t times_;
    std::atomic<std::size_t> frames_ = 0;
    std::atomic<std::size_t> idleFrames_ = 0;
};

} // namespace droll
