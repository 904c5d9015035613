#pragma once

#include "core/capture/input_sample.h"
#include "core/capture/media_clock.h"
#include "core/model/pass.h"

#include <functional>
#include <mutex>

namespace droll {

/// Turns samples into passes. sample() runs on the input thread and never waits for a disk or the window; the rest may
/// be called from any thread.
///
/// Only media time is recorded in which the clock ran, the right picture was on screen and the device was being read.
/// Anything else ends the pass. After a hiccup of under half a second a new pass follows at once; after a longer break
/// recording is over, because the rater has lost the thread and needs a run-up.
class Recorder {
public:
    struct Plan {
        Pass blank;                   ///< Gives each pass its rater, video, device and calibration.
        std::vector<TimeRange> spans; ///< What to record; sorted, not overlapping. The rest only plays.
        /// A break before this time counts as a hiccup however long it is, so that a place in the media that always
        /// stalls can be got past.
        Time forgivingUntil{};
    };

    enum class State : std::uint8_t {
        Off,
        Waiting, ///< For the clock's first run.
        Following,
        Interrupted,   ///< By a long break, or a jump of the clock.
        DeviceChanged, ///< It was unplugged, or another device or other settings came into use.
        Finished,      ///< At the media's end.
    };

    struct Status {
        State state = State::Off;
        Time reached{};   ///< How far the media was seen while the device was read.
        TimeRange open{}; ///< The pass that is being recorded; empty if none.
    };

    /// `onGrowth` gets each pass as it grows, with only the changes that it has not had. It is called on either thread,
    /// never twice at once, and must be quick.
    Recorder(const MediaClock& clock, std::function<void(const Pass&)> onGrowth);

    /// Follows the clock from its next run on. `latest` names the device's setup and gives the first axes.
    void start(Plan plan, const InputSample& latest);
    void sample(const InputSample& sample);
    /// Ends the open pass. Stop the clock first, and the pass ends exactly where its run did.
    Status stop();

    [[nodiscard]] Status status() const;
    /// The passes that have ended since the last call, whole.
    [[nodiscard]] std::vector<Pass> takeEnded();

private:
    [[nodiscard]] bool following() const { return state_ == State::Waiting || state_ == State::Following; }
    void changeRun(const MediaClock::Run& next, WallTime now);
    void advance(const MediaClock::Run& run);
    void hold(const MediaClock::Run& run);
    void endPass();
    void end(State state);

    const MediaClock& clock_;
    std::function<void(const Pass&)> onGrowth_;
    mutable std::mutex mutex_;
    Plan plan_;
    State state_ = State::Off;
    InputSample held_;    ///< The last live sample. Its axes have held since run_.time.
    MediaClock::Run run_; ///< As it was at that sample.
    WallTime followedAt_; ///< When a live sample last met a running clock.
    Time reached_{};
    std::optional<Pass> open_;         ///< With the changes that onGrowth_ has not had.
    std::vector<StickChange> changes_; ///< All of the open pass's.
    std::vector<Pass> ended_;
};

} // namespace droll
