#include "core/model/trace.h"

#include <algorithm>

namespace droll {
namespace {

bool samePoint(const Point& a, const Point& b) {
    const auto same = [](double x, double y) { return x == y || (isMissing(x) && isMissing(y)); };
    return same(a[0], b[0]) && same(a[1], b[1]);
}

/// The time-weighted mean of one dimension within one frame.
struct FrameMean {
    double sum = 0;
    Time covered{};

    void add(double value, Time length) {
        if (!isMissing(value) && length > Time::zero()) {
            sum += value * static_cast<double>(length.count());
            covered += length;
        }
    }
    [[nodiscard]] double over(Time length) const {
        return 2 * covered >= length ? sum / static_cast<double>(covered.count()) : missing;
    }
};

} // namespace

void Trace::append(TimeRange range, const Point& value) {
    range.start = std::max(range.start, end());
    if (range.empty() || isMissing(value)) {
        return;
    }
    if (steps_.empty() || range.start > end()) {
        steps_.push_back({range.start, value});
    } else if (samePoint(steps_[steps_.size() - 2].value, value)) {
        steps_.back().start = range.end;
        return;
    } else {
        steps_.back().value = value;
    }
    steps_.push_back({range.end, missingPoint});
}

void Trace::swapDimensions() {
    for (Step& step : steps_) {
        std::swap(step.value[0], step.value[1]);
    }
}

Point Trace::at(Time time) const {
    const auto after = std::ranges::upper_bound(steps_, time, {}, &Step::start);
    return after == steps_.begin() ? missingPoint : std::prev(after)->value;
}

std::vector<TimeRange> Trace::ratedRanges() const {
    std::vector<TimeRange> ranges;
    for (std::size_t i = 0; i + 1 < steps_.size(); ++i) {
        if (isMissing(steps_[i].value)) {
            continue;
        }
        if (ranges.empty() || ranges.back().end != steps_[i].start) {
            ranges.push_back({steps_[i].start, {}});
        }
        ranges.back().end = steps_[i + 1].start;
    }
    return ranges;
}

void Trace::overlay(const Trace& later) {
    if (later.empty()) {
        return;
    }
    // Only the steps from where `later` begins are rebuilt: a sitting adds its passes at the end.
    const Time from = later.steps_.front().start;
    const auto firstAffected = std::ranges::lower_bound(steps_, from, {}, &Step::start);
    const std::vector<Step> earlier(firstAffected, steps_.end());
    Point below = firstAffected == steps_.begin() ? missingPoint : std::prev(firstAffected)->value;
    steps_.erase(firstAffected, steps_.end());
    if (!isMissing(below)) {
        steps_.push_back({from, missingPoint});
    }

    Point above = missingPoint;
    auto nextBelow = earlier.begin();
    auto nextAbove = later.steps_.begin();
    for (Time now = from; nextBelow != earlier.end() || nextAbove != later.steps_.end();) {
        const Time belowChanges = nextBelow == earlier.end() ? Time::max() : nextBelow->start;
        const Time aboveChanges = nextAbove == later.steps_.end() ? Time::max() : nextAbove->start;
        const Time next = std::min(belowChanges, aboveChanges);
        append({now, next}, isMissing(above) ? below : above);
        if (belowChanges == next) {
            below = (nextBelow++)->value;
        }
        if (aboveChanges == next) {
            above = (nextAbove++)->value;
        }
        now = next;
    }
}

Frames Trace::frames(FrameRate rate, std::optional<Time> mediaEnd) const {
    if (steps_.empty()) {
        return {};
    }
    Frames frames(rate.frameAt(end() - Time(1)) + 1, missingPoint);
    std::size_t step = 0;
    for (std::size_t frame = rate.frameAt(steps_.front().start); frame < frames.size();) {
        TimeRange bin{rate.startOf(frame), rate.startOf(frame + 1)};
        while (steps_[step + 1].start <= bin.start) {
            ++step;
        }
        if (steps_[step].start <= bin.start && bin.end <= steps_[step + 1].start) {
            // Frames that lie wholly in one step take its value to the last bit.
            const std::size_t past = rate.frameAt(steps_[step + 1].start);
            std::fill_n(&frames[frame], past - frame, steps_[step].value);
            frame = past;
            continue;
        }
        std::array<FrameMean, mostDimensions> means;
        for (std::size_t i = step; i + 1 < steps_.size() && steps_[i].start < bin.end; ++i) {
            const Time length = std::min(steps_[i + 1].start, bin.end) - std::max(steps_[i].start, bin.start);
            means[0].add(steps_[i].value[0], length);
            means[1].add(steps_[i].value[1], length);
        }
        if (mediaEnd && *mediaEnd > bin.start) {
            bin.end = std::min(bin.end, *mediaEnd);
        }
        frames[frame++] = {means[0].over(bin.length()), means[1].over(bin.length())};
    }
    while (!frames.empty() && isMissing(frames.back())) {
        frames.pop_back();
    }
    return frames;
}

} // namespace droll
