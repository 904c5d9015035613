#pragma once

#include "core/model/study.h"
#include "core/model/trace.h"

namespace droll {

/// How much plays unrecorded before recording starts, and how long recording goes on past a clip. Both allow for the
/// rater's reaction time.
inline constexpr Time runUp = std::chrono::seconds(3);

/// What a rater is asked to rate, sorted: the whole video, or its clips in whole frames with 3 s past each. Clips that
/// a run-up would connect are joined.
[[nodiscard]] std::vector<TimeRange> spansToRate(const Video& video, Time length, FrameRate rate, bool onlyClips);

/// The parts of `wanted` that the take lacks. A hole that leaves no frame missing, as after a hiccup, is not one of
/// them: nobody is asked back for it, and a replay does not fill it with a resting stick.
[[nodiscard]] std::vector<TimeRange> unratedSpans(const std::vector<TimeRange>& wanted, const Trace& take, Time length,
                                                  FrameRate rate);

/// What lies at or after the time.
[[nodiscard]] std::vector<TimeRange> spansFrom(const std::vector<TimeRange>& spans, Time time);

} // namespace droll
