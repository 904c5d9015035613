#include "core/capture/media_clock.h"

#include <algorithm>

namespace droll {
namespace {

constexpr std::size_t runsRemembered = 64;
constexpr double steeringSeconds = 0.5;
constexpr double steepestSteering = 0.1;

} // namespace

MediaClock::RunId MediaClock::start(Time from, double speed, Time horizon, Time mediaEnd) {
    const std::scoped_lock lock(mutex_);
    endRun();
    earlier_.push_back(run_);
    if (earlier_.size() >= runsRemembered) {
        earlier_.pop_front();
    }
    run_ = {run_.id + 1, State::Running, speed, from, from, from};
    position_ = anchorTime_ = from;
    anchorWall_ = wall_();
    correction_ = Time::zero();
    horizon_ = std::max(horizon, from);
    mediaEnd_ = std::max(mediaEnd, from);
    return run_.id;
}

void MediaClock::stop() {
    const std::scoped_lock lock(mutex_);
    endRun();
}

void MediaClock::set(Time time) {
    const std::scoped_lock lock(mutex_);
    endRun();
    position_ = time;
}

void MediaClock::moveHorizon(Time nextFrameDue) {
    const std::scoped_lock lock(mutex_);
    advance();
    horizon_ = std::max(horizon_, nextFrameDue);
}

void MediaClock::steer(Time heard) {
    const std::scoped_lock lock(mutex_);
    advance();
    if (run_.running()) {
        anchorWall_ = advancedAt_;
        anchorTime_ = run_.time;
        correction_ = heard - run_.time;
    }
}

Time MediaClock::now() const {
    const std::scoped_lock lock(mutex_);
    advance();
    return position_;
}

MediaClock::Run MediaClock::current() const {
    const std::scoped_lock lock(mutex_);
    advance();
    return run_;
}

std::optional<MediaClock::Run> MediaClock::run(RunId id) const {
    const std::scoped_lock lock(mutex_);
    advance();
    if (id == run_.id) {
        return run_;
    }
    const auto found = std::ranges::find(earlier_, id, &Run::id);
    return found == earlier_.end() ? std::nullopt : std::optional(*found);
}

void MediaClock::advance() const {
    if (!run_.running()) {
        return;
    }
    advancedAt_ = wall_();
    const double elapsed = std::chrono::duration<double>(advancedAt_ - anchorWall_).count();
    const double steepest = steepestSteering * run_.speed * elapsed;
    const double steered =
        std::clamp(toSeconds(correction_) * std::min(1.0, elapsed / steeringSeconds), -steepest, steepest);
    run_.time = std::max(run_.time, anchorTime_ + fromSeconds(run_.speed * elapsed + steered));

    const Time stallsAt = horizon_ >= mediaEnd_ || horizon_ > longestVideo
                              ? unbounded
                              : horizon_ + fromSeconds(toSeconds(patience) * run_.speed);
    if (run_.time >= std::min(stallsAt, mediaEnd_)) {
        run_.time = std::min(stallsAt, mediaEnd_);
        run_.state = stallsAt < mediaEnd_ ? State::Stalled : State::Finished;
    }
    // A run that finishes within its patience was never frozen for long, so it is shown to its end.
    run_.shownUntil = run_.state == State::Finished ? run_.time : std::min(run_.time, horizon_);
    position_ = run_.time;
}

void MediaClock::endRun() {
    advance();
    if (run_.running()) {
        run_.state = State::Stopped;
    }
}

} // namespace droll
