#include "core/capture/centre_meter.h"

#include <algorithm>

namespace droll {
namespace {

/// Two steps of an 8-bit stick, whose last bit flickers at rest, and a little more.
constexpr int restingJitter = 600;
constexpr std::chrono::milliseconds shortestRest(600);
/// A stick that is worn beyond this is calibrated by hand, where the rater is asked to let go.
constexpr double farthestRest = 0.2;

} // namespace

void CentreMeter::add(const InputSample& sample) {
    if (!sample.live) {
        return;
    }
    const auto moved = [&](const Stretch& stretch) {
        return std::abs(sample.axes[0] - stretch.first[0]) > restingJitter ||
               std::abs(sample.axes[1] - stretch.first[1]) > restingJitter;
    };
    if (!present_ || moved(*present_)) {
        bestEarlier_ = best();
        present_ = Stretch{sample.at, sample.at, sample.axes};
    }
    present_->until = sample.at;
    present_->sums[0] += sample.axes[0];
    present_->sums[1] += sample.axes[1];
    ++present_->count;
}

std::optional<Calibration> CentreMeter::result() const {
    const std::optional<Stretch> rest = best();
    if (!rest) {
        return std::nullopt;
    }
    Calibration calibration = known_;
    for (std::size_t d = 0; d < mostDimensions; ++d) {
        calibration.axes[d].centre = std::round(rest->mean(d));
    }
    return calibration;
}

double CentreMeter::offset(const Stretch& stretch) const {
    double farthest = 0;
    for (std::size_t d = 0; d < mostDimensions; ++d) {
        const Calibration::Axis& axis = known_.axes[d];
        farthest =
            std::max(farthest, std::abs(stretch.mean(d) - axis.centre) / std::max(1.0, (axis.high - axis.low) / 2));
    }
    return farthest;
}

std::optional<CentreMeter::Stretch> CentreMeter::best() const {
    const double toBeat = bestEarlier_ ? offset(*bestEarlier_) : farthestRest;
    const bool better = present_ && present_->until - present_->from >= shortestRest && offset(*present_) < toBeat;
    return better ? present_ : bestEarlier_;
}

} // namespace droll
