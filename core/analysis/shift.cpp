#include "core/analysis/shift.h"

namespace droll {

Speeds::Speeds(const Take& take, FrameRate rate) {
    for (const Take::Pace& pace : take.paces) {
        byFrame_.resize(take.frames->size(), 1);
        const std::size_t past = std::min(byFrame_.size(), rate.firstFrameCentredFrom(pace.span.end));
        for (std::size_t frame = rate.firstFrameCentredFrom(pace.span.start); frame < past; ++frame) {
            byFrame_[frame] = pace.speed;
        }
    }
}

Series shiftedEarlier(Signal take, double lag, const Speeds& speeds) {
    Series sums(take.size(), 0.0);
    Series covered(take.size(), 0.0);
    const auto land = [&](std::size_t frame, std::size_t steps, double share) {
        if (frame >= steps) {
            sums[frame - steps] += share * take[frame];
            covered[frame - steps] += share;
        }
    };
    for (std::size_t frame = 0; frame < take.size(); ++frame) {
        if (!isMissing(take[frame])) {
            const double distance = lag * speeds.at(frame);
            const auto whole = static_cast<std::int64_t>(distance);
            const double rest = distance - static_cast<double>(whole);
            land(frame, whole, 1 - rest);
            land(frame, whole + 1, rest);
        }
    }
    for (std::size_t frame = 0; frame < take.size(); ++frame) {
        sums[frame] = covered[frame] >= 0.5 ? sums[frame] / covered[frame] : missing;
    }
    return sums;
}

} // namespace droll
