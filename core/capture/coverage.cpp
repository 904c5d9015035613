#include "core/capture/coverage.h"

#include <algorithm>

namespace droll {

std::vector<TimeRange> spansToRate(const Video& video, Time length, FrameRate rate, bool onlyClips) {
    std::vector<TimeRange> spans;
    for (const TimeRange& clip : onlyClips ? video.clips : std::vector<TimeRange>{}) {
        const TimeRange span{rate.startOf(rate.frameAt(clip.start)),
                             std::min(length, rate.startOf(rate.frameAt(clip.end + runUp - Time(1)) + 1))};
        if (!spans.empty() && span.start - runUp <= spans.back().end) {
            spans.back().end = span.end;
        } else if (!span.empty()) {
            spans.push_back(span);
        }
    }
    return spans.empty() ? std::vector{TimeRange{Time::zero(), length}} : spans;
}

std::vector<TimeRange> unratedSpans(const std::vector<TimeRange>& wanted, const Trace& take, Time length,
                                    FrameRate rate) {
    const Frames frames = take.frames(rate, length);
    std::vector<TimeRange> unrated;
    const auto addIfFelt = [&](TimeRange hole) {
        for (std::size_t frame = rate.frameAt(hole.start); !hole.empty() && rate.startOf(frame) < hole.end; ++frame) {
            if (frame >= frames.size() || isMissing(frames[frame])) {
                unrated.push_back(hole);
                return;
            }
        }
    };
    const std::vector<TimeRange> rated = take.ratedRanges();
    for (const TimeRange& span : wanted) {
        Time from = span.start;
        for (auto next = std::ranges::upper_bound(rated, from, {}, &TimeRange::end);
             next != rated.end() && next->start < span.end; ++next) {
            addIfFelt({from, next->start});
            from = next->end;
        }
        addIfFelt({from, span.end});
    }
    return unrated;
}

std::vector<TimeRange> spansFrom(const std::vector<TimeRange>& spans, Time time) {
    std::vector<TimeRange> later(std::ranges::upper_bound(spans, time, {}, &TimeRange::end), spans.end());
    if (!later.empty()) {
        later.front().start = std::max(later.front().start, time);
    }
    return later;
}

} // namespace droll
