#pragma once

#include "core/model/series.h"
#include "core/model/time.h"

#include <optional>
#include <span>
#include <vector>

namespace droll {

/// Ratings before they are binned: a step function of media time. Recorded passes and imported files both become one.
class Trace {
public:
    /// The value holds from `start` until the next step starts.
    struct Step {
        Time start;
        Point value;
    };

    Trace() = default;
    /// Takes steps as steps() gave them.
    explicit Trace(std::vector<Step> steps) : steps_(std::move(steps)) {}

    /// Adds a value over the range, which starts at or after end(); a gap before it is missing. Empty ranges and
    /// whatever lies before time 0 or before end() are dropped.
    void append(TimeRange range, const Point& value);
    void reserve(std::size_t ranges) { steps_.reserve(ranges + 1); }
    void swapDimensions();

    /// Rising in time. Neighbours differ, and the last is missing, so that it marks the end.
    [[nodiscard]] std::span<const Step> steps() const { return steps_; }
    [[nodiscard]] bool empty() const { return steps_.empty(); }
    /// The end of the last rated stretch.
    [[nodiscard]] Time end() const { return steps_.empty() ? Time::zero() : steps_.back().start; }
    [[nodiscard]] Point at(Time time) const;
    /// The stretches where any dimension is rated, sorted, with gaps between them.
    [[nodiscard]] std::vector<TimeRange> ratedRanges() const;

    /// Lays `later` over this trace: it wins wherever it is rated.
    void overlay(const Trace& later);

    /// Each frame is the time-weighted mean of what covers it, and missing if under half of it is covered.
    /// A frame that `mediaEnd` cuts short counts its own length.
    [[nodiscard]] Frames frames(FrameRate rate, std::optional<Time> mediaEnd = {}) const;

private:
    std::vector<Step> steps_;
};

} // namespace droll
