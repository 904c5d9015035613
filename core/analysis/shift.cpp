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

std::size_t Speeds::nextChange(std::size_t frame) const {
    const double speed = at(frame);
    while (frame < byFrame_.size() && byFrame_[frame] == speed) {
        ++frame;
    }
    return frame < byFrame_.size() ? frame : SIZE_MAX;
}

Series shiftedEarlier(Signal take, double lag, const Speeds& speeds) {
    Series sums(take.size(), 0.0);
    Series covered(take.size(), 0.0);
    const auto land = [&](std::size_t first, std::size_t past, std::size_t steps, double share) {
        const std::size_t from = std::max(first, steps);
#pragma omp simd
        for (std::size_t frame = from; frame < past; ++frame) {
            const double part = share * take[frame];
            const double rated = isMissing(part) ? 0.0 : share;
            const double value = isMissing(part) ? 0.0 : part;
            sums[frame - steps] += value;
            covered[frame - steps] += rated;
        }
    };
    for (std::size_t first = 0; first < take.size();) {
        const std::size_t past = std::min(take.size(), speeds.nextChange(first));
        const double distance = lag * speeds.at(first);
        const auto whole = static_cast<std::size_t>(distance);
        const double rest = distance - static_cast<double>(whole);
        land(first, past, whole, 1 - rest);
        land(first, past, whole + 1, rest);
        first = past;
    }
#pragma omp simd
    for (std::size_t frame = 0; frame < take.size(); ++frame) {
        sums[frame] /= covered[frame] + (covered[frame] >= 0.5 ? 0.0 : missing);
    }
    return sums;
}

} // namespace droll
