#pragma once

#include <QString>

#include <chrono>
#include <cstddef>
#include <vector>

namespace droll {

/// Media time, 0 at the container's start, or a length of it.
using Time = std::chrono::microseconds;

/// The longest video that Droll takes. It bounds what one wild time stamp can allocate.
inline constexpr Time longestVideo = std::chrono::hours(100);

/// Rounds to the nearest microsecond. The caller has checked that the number is finite and of a sane size.
[[nodiscard]] constexpr Time fromSeconds(double seconds) {
    return Time(static_cast<Time::rep>(seconds * 1e6 + (seconds < 0 ? -0.5 : 0.5)));
}

[[nodiscard]] constexpr double toSeconds(Time time) {
    return static_cast<double>(time.count()) / 1e6;
}

/// "03:07", or "1:03:07" from an hour on, with the given number of decimals; cut, not rounded.
[[nodiscard]] QString clockText(Time time, int decimals = 0);

/// The half-open range [start, end).
struct TimeRange {
    Time start{};
    Time end{};

    [[nodiscard]] Time length() const { return end - start; }
    [[nodiscard]] bool empty() const { return end <= start; }
    [[nodiscard]] bool contains(Time time) const { return start <= time && time < end; }
    bool operator==(const TimeRange&) const = default;
};

/// Sorted by start, with overlapping ranges joined. Ranges that only touch stay apart.
[[nodiscard]] std::vector<TimeRange> mergeOverlapping(std::vector<TimeRange> ranges);

/// Frames per second of a scheme. Frame k covers [k/rate, (k+1)/rate) seconds.
class FrameRate {
public:
    static constexpr double lowest = 0.01;
    static constexpr double highest = 100;

    FrameRate() = default;
    /// Throws Error outside lowest..highest.
    explicit FrameRate(double hertz);

    [[nodiscard]] double hertz() const { return hertz_; }
    [[nodiscard]] Time startOf(std::size_t frame) const { return fromSeconds(static_cast<double>(frame) / hertz_); }
    /// The frame that covers the time; 0 for negative times.
    [[nodiscard]] std::size_t frameAt(Time time) const;
    /// The first frame whose midpoint is at or after the time.
    [[nodiscard]] std::size_t firstFrameCentredFrom(Time time) const;
    /// The nearest whole number of frames, and one at least.
    [[nodiscard]] std::size_t framesIn(double seconds) const;
    bool operator==(const FrameRate&) const = default;

private:
    double hertz_ = 2;
};

} // namespace droll
