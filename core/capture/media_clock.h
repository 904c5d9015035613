#pragma once

#include "core/model/time.h"

#include <cstdint>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>

namespace droll {

/// The one media clock. The player drives it; the input thread stamps ratings with it. Any thread may call anything.
///
/// The clock moves in runs. Within a run it never jumps and never goes backwards, so a run is an unbroken span of media
/// time, and a pass lies within one. The driver's side:
///
///  - Open or seek: set(target).
///  - Play: first paint the frame that covers the position, then start(position, speed, due, end), where `due` is the
///    time of the next frame. Never start before there is a picture: a slow first decode must not use up media time.
///  - After each frame is painted, not merely decoded: moveHorizon(time of the next frame). After the last frame, and
///    for media without pictures, the horizon is `unbounded`. If the next frame is not decoded yet, pass the end of the
///    painted one, and move the horizon again when the true time is known.
///  - A few times a second, or more often: steer(the media time that is being heard).
///  - Pause: stop(). Another speed: start() again from now().
///  - At each tick, look at current().state, because a run also ends by itself, even while the driver is blocked:
///    Stalled (stop the sound, paint the frame for now(), start again) or Finished (the media is over).
class MediaClock {
public:
    using Wall = std::chrono::steady_clock;
    /// Counts up from 1. 0 is the clock before its first run.
    using RunId = std::uint64_t;

    static constexpr Time unbounded = Time::max();
    /// How long, by the wall clock, a due frame may stay unpainted.
    static constexpr Time patience = std::chrono::milliseconds(100);

    enum class State : std::uint8_t {
        Running,
        Stopped,  ///< By stop(), set() or the next start().
        Stalled,  ///< A due frame was not painted in time.
        Finished, ///< It reached the media's end, exactly.
    };

    /// A run as it is now, or as it ended.
    struct Run {
        RunId id = 0;
        State state = State::Stopped;
        double speed = 1;
        Time start{};
        Time time{}; ///< How far it has come. Final once the run has ended.
        /// How far the right picture was on screen: `time`, but never past the horizon. Ratings count up to here.
        Time shownUntil{};

        [[nodiscard]] bool running() const { return state == State::Running; }
    };

    /// Tests pass a wall clock of their own.
    explicit MediaClock(std::function<Wall::time_point()> wall = Wall::now) : wall_(std::move(wall)) {}

    /// Ends the present run, if any, and starts a new one at this instant.
    RunId start(Time from, double speed = 1, Time horizon = unbounded, Time mediaEnd = unbounded);
    /// Ends the present run where it is. Does nothing if none is running.
    void stop();
    /// Stops, and puts the position at `time`.
    void set(Time time);
    /// The picture on screen is the right one until `nextFrameDue`. It cannot revive a run that has stalled, and the
    /// horizon never moves back within a run.
    void moveHorizon(Time nextFrameDue);
    /// Runs up to a tenth faster or slower until the clock agrees with the sound. Jitter in `heard` is averaged over
    /// about half a second. A difference too large to steer away needs a new run.
    void steer(Time heard);

    /// The position: in the present run, or where the clock was stopped or set.
    [[nodiscard]] Time now() const;
    /// The latest run.
    [[nodiscard]] Run current() const;
    /// One of the latest 64 runs, so that a reader learns the exact end of a run that another has followed.
    [[nodiscard]] std::optional<Run> run(RunId id) const;

private:
    /// Brings the run up to the wall clock, and ends it if it is due to end. The caller holds the lock.
    void advance() const;
    void endRun();

    std::function<Wall::time_point()> wall_;
    mutable std::mutex mutex_;
    mutable Run run_;
    mutable Time position_{};
    std::deque<Run> earlier_;
    Wall::time_point anchorWall_;
    Time anchorTime_{};
    Time correction_{}; ///< What steering has yet to add, counted from the anchor.
    Time horizon_ = unbounded;
    Time mediaEnd_ = unbounded;
    mutable Wall::time_point advancedAt_;
};

} // namespace droll
