#pragma once

#include "core/capture/centre_meter.h"
#include "core/capture/coverage.h"
#include "core/capture/recorder.h"
#include "core/capture/take_history.h"

namespace droll {

/// The player, as far as a sitting needs it. It drives the MediaClock.
class Transport {
public:
    virtual ~Transport() = default;
    virtual void play() = 0;
    /// Stops the clock before it returns.
    virtual void pause() = 0;
    /// Sets the clock before it returns.
    virtual void seek(Time time) = 0;
    [[nodiscard]] virtual bool isPlaying() const = 0;
    [[nodiscard]] virtual const MediaClock& clock() const = 0;
};

/// The rules by which one rater rates one video. sample() is for the input thread. Everything else belongs to the
/// transport's thread, which calls tick() many times a second; what is recorded never depends on when it does.
class Sitting {
public:
    static constexpr Time countdown = std::chrono::seconds(3);
    static constexpr Time stepBack = std::chrono::seconds(5);

    struct Task {
        QString rater;
        Video video;
        Scheme scheme;
        Time length{};
        bool onlyClips = false; ///< Skip what lies outside the video's clips.
        Trace earlier = {};     ///< The take so far.
    };

    enum class Phase : std::uint8_t { Paused, Countdown, Watching, RunUp, Recording, RatingAgain };

    /// What happened last that the rater did not ask for, or cannot see otherwise.
    enum class News : std::uint8_t {
        None,
        NotAtRest,      ///< The countdown found no centre, so the known one is used.
        DeviceChanged,  ///< It paused because the device was unplugged, changed or set otherwise.
        WentBack,       ///< After a long break it went back for a run-up.
        UnratedRemains, ///< It reached the end, and stands at the first unrated time.
        Marked,
        Unmarked,
        Undone,
        Redone,
    };

    /// Stands where the rater stopped. The transport and the writer must outlive it.
    Sitting(Task task, Transport& transport, StudyWriter& writer, InputSample latest);
    /// Pauses. No sample() may be running or follow.
    ~Sitting();

    /// One that is older than the last is ignored.
    void sample(const InputSample& sample);
    void tick();

    /// Plays, and records what is unrated from here on, after a run-up. A countdown comes first if the device's centre
    /// is not yet measured, or if the video's start leaves no room for the run-up. Nothing plays while the device is
    /// unplugged or the study cannot be written.
    void play();
    void pause();
    /// Goes on playing from there if it was playing.
    void goTo(Time time);
    /// Goes a step back and plays.
    void watchAgain();
    /// Records over rated time from here until the next pause. Where nothing ahead is rated, it goes a step back first.
    void rateAgain();
    /// Marks the moment on screen, and gives its time.
    Time mark();
    void unmark(Time time);
    void undo();
    void redo();

    [[nodiscard]] Phase phase() const;
    [[nodiscard]] News news() const { return news_; }
    /// Until the countdown or the run-up is over; else 0.
    [[nodiscard]] Time timeToGo() const;
    [[nodiscard]] Time position() const { return transport_.clock().now(); }
    [[nodiscard]] Time length() const { return task_.length; }
    /// The rating that the device gives now, with the measured centre; missing while it is not live.
    [[nodiscard]] Point rating() const;

    /// The take, and what it lacks, without the pass that is being recorded. revision() counts their changes.
    [[nodiscard]] const Trace& take() const { return history_.take(); }
    [[nodiscard]] const std::vector<TimeRange>& unrated() const { return unrated_; }
    [[nodiscard]] int revision() const { return revision_; }
    [[nodiscard]] const std::vector<TimeRange>& wanted() const { return wanted_; }
    [[nodiscard]] TimeRange openPass() const { return recorder_.status().open; }
    [[nodiscard]] bool canUndo() const { return history_.canUndo() || !openPass().empty(); }
    [[nodiscard]] bool canRedo() const { return history_.canRedo(); }

private:
    enum class Mode : std::uint8_t { Paused, Countdown, Playing };

    [[nodiscard]] InputSample latest() const;
    [[nodiscard]] Calibration calibration(const InputSample& sample) const;
    void begin(bool again);
    /// Chooses what to record from resumeAt_ on, and goes to where its run-up starts.
    void cue();
    void tickCountdown();
    void tickPlaying();
    void roll(Time forgivingUntil = {});
    void halt();
    void reachEnd();
    void standAt(Time time);
    void collectPasses();
    void updateCoverage();

    Task task_;
    Transport& transport_;
    StudyWriter& writer_;
    TakeHistory history_;
    Recorder recorder_;
    std::vector<TimeRange> wanted_;
    std::vector<TimeRange> unrated_;
    std::vector<TimeRange> toRecord_;
    int revision_ = 0;

    Mode mode_ = Mode::Paused;
    News news_ = News::None;
    bool again_ = false;
    Time resumeAt_{}; ///< Nothing before it is recorded. A run-up does not move it back.
    InputSample countdownStart_;
    std::shared_ptr<const InputSetup> measuredFor_;
    Calibration measured_;

    mutable std::mutex mutex_; ///< Guards what sample() touches.
    InputSample latest_;
    CentreMeter centreMeter_;
};

} // namespace droll
