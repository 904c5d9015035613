#include "core/model/time.h"

#include "core/model/error.h"
#include "core/model/text.h"

#include <algorithm>
#include <cmath>

namespace droll {

QString clockText(Time time, int decimals) {
    const std::chrono::hh_mm_ss parts(std::max(time, Time::zero()));
    const auto padded = [](qint64 number, int width) { return QString::number(number).rightJustified(width, '0'); };
    QString text = padded(parts.minutes().count(), 2) + ':' + padded(parts.seconds().count(), 2);
    if (parts.hours().count() > 0) {
        text.prepend(QString::number(parts.hours().count()) + ':');
    }
    return decimals > 0 ? text + '.' + padded(parts.subseconds().count(), 6).left(decimals) : text;
}

std::vector<TimeRange> mergeOverlapping(std::vector<TimeRange> ranges) {
    std::ranges::sort(ranges, {}, &TimeRange::start);
    std::vector<TimeRange> merged;
    for (const TimeRange& range : ranges) {
        if (!merged.empty() && range.start < merged.back().end) {
            merged.back().end = std::max(merged.back().end, range.end);
        } else if (!range.empty()) {
            merged.push_back(range);
        }
    }
    return merged;
}

FrameRate::FrameRate(double hertz) : hertz_(hertz) {
    if (!(hertz >= lowest && hertz <= highest)) {
        throw Error(Tr::tr("A frame rate of %1 Hz is out of range.").arg(hertz),
                    Tr::tr("Choose one from %1 to %2 Hz.").arg(lowest).arg(highest));
    }
}

std::size_t FrameRate::frameAt(Time time) const {
    if (time <= Time::zero()) {
        return 0;
    }
    // Frame starts are rounded to microseconds, so the estimate can be one off.
    const auto frame = static_cast<std::size_t>(toSeconds(time) * hertz_);
    if (startOf(frame + 1) <= time) {
        return frame + 1;
    }
    return startOf(frame) > time ? frame - 1 : frame;
}

std::size_t FrameRate::firstFrameCentredFrom(Time time) const {
    const std::size_t frame = frameAt(time);
    return startOf(frame) + startOf(frame + 1) >= 2 * time ? frame : frame + 1;
}

std::size_t FrameRate::framesIn(double seconds) const {
    return static_cast<std::size_t>(std::max(1.0, std::round(seconds * hertz_)));
}

} // namespace droll
