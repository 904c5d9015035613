#include "core/capture/reaction_meter.h"

#include <algorithm>

namespace droll {
namespace {

/// Below one step of a key, so that every device answers with its first move.
constexpr double answerThreshold = 0.2;
constexpr std::chrono::milliseconds quickestReaction(100);
constexpr std::chrono::milliseconds slowestReaction(3000);
constexpr std::chrono::milliseconds shortestWait(800);
constexpr unsigned waitSpreadMs = 1200;

} // namespace

void ReactionMeter::sample(const InputSample& sample) {
    const std::scoped_lock lock(mutex_);
    if (times_.size() == trials) {
        return;
    }
    Point rating = sample.rating();
    rating[1] = dimensions_ == 1 ? 0 : rating[1];
    const bool resting = sample.live && std::max(std::abs(rating[0]), std::abs(rating[1])) < answerThreshold;
    if (!resting || (paintedAt_ && sample.at - *paintedAt_ > slowestReaction)) {
        answer(rating, sample.at);
    } else if (!targetDue_) {
        targetDue_ = sample.at + shortestWait + std::chrono::milliseconds(random_() % waitSpreadMs);
    } else if (!target_ && sample.at >= *targetDue_) {
        Point pole{};
        const std::size_t dimension = random_() % dimensions_;
        pole[dimension] = random_() % 2 == 0 ? -1 : 1;
        target_ = pole;
    }
}

void ReactionMeter::answer(const Point& rating, WallTime at) {
    if (target_ && paintedAt_ && at - *paintedAt_ >= quickestReaction &&
        rating[0] * (*target_)[0] + rating[1] * (*target_)[1] >= answerThreshold) {
        times_.push_back(std::chrono::duration_cast<Time>(at - *paintedAt_));
    }
    target_.reset();
    targetDue_.reset();
    paintedAt_.reset();
}

std::optional<Point> ReactionMeter::target() const {
    const std::scoped_lock lock(mutex_);
    return target_;
}

void ReactionMeter::targetPainted(WallTime at) {
    const std::scoped_lock lock(mutex_);
    if (target_ && !paintedAt_) {
        paintedAt_ = at;
    }
}

std::size_t ReactionMeter::trialsDone() const {
    const std::scoped_lock lock(mutex_);
    return times_.size();
}

std::optional<Time> ReactionMeter::result() const {
    const std::scoped_lock lock(mutex_);
    if (times_.size() < trials) {
        return std::nullopt;
    }
    std::vector<Time> sorted = times_;
    std::ranges::sort(sorted);
    return (sorted[(trials - 1) / 2] + sorted[trials / 2]) / 2;
}

} // namespace droll
