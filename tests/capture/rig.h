#pragma once

#include "core/capture/sitting.h"
#include "core/capture/stepper.h"
#include "core/storage/edits.h"
#include "core/storage/passes.h"
#include "tests/support/testing.h"

namespace droll::testing {

/// A player with no media: it only drives a clock.
class BarePlayer : public Transport {
public:
    BarePlayer(Time length, std::function<MediaClock::Wall::time_point()> wall)
        : mediaClock(std::move(wall)), length_(length) {}

    void play() override {
        playing_ = true;
        mediaClock.start(mediaClock.now(), speed, horizon, length_);
    }
    void pause() override {
        playing_ = false;
        mediaClock.stop();
    }
    void seek(Time time) override { mediaClock.set(time); }
    [[nodiscard]] bool isPlaying() const override {
        return playing_ && mediaClock.current().state != MediaClock::State::Finished;
    }
    [[nodiscard]] const MediaClock& clock() const override { return mediaClock; }

    MediaClock mediaClock;
    double speed = 1;
    Time horizon = MediaClock::unbounded;

private:
    Time length_;
    bool playing_ = false;
};

/// A study with the one video "coach01_a", which needs no media.
inline QString makeStudy(const QString& folder) {
    QString path = folder + "/study.droll";
    StudyFile file = StudyFile::create(path, Scheme::humor());
    putVideo(file, {"coach01_a"});
    return path;
}

inline Trace storedTake(const QString& study) {
    return loadTrace(StudyFile::open(study, Access::Read), "coach01_a", "rater01");
}

/// A sitting on a real study file, with a wall clock and a stick that the test moves.
class Rig {
public:
    static constexpr Time poll = std::chrono::milliseconds(4);

    explicit Rig(Time length, std::vector<TimeRange> clips = {})
        : player(length, [this] { return input.at; }), length_(length), clips_(std::move(clips)) {
        attach(true);
        reopen();
    }

    /// As on another day.
    void reopen() {
        sitting.reset();
        sitting.emplace(Sitting::Task{"rater01", Video{.name = "coach01_a", .clips = clips_}, Scheme::humor(), length_,
                                      !clips_.empty(), stored()},
                        player, writer, input);
    }

    void attach(bool attached) {
        const Device pad{Device::Kind::Joystick, "guid", "guid", "Test pad", 2};
        input.setup = std::make_shared<const InputSetup>(InputSetup{pad, DeviceSettings::usual(pad), attached});
        input.live = attached;
        input.axes = {};
    }

    void tilt(double x, double y) { input.axes = idealAxes({x, y}); }

    /// Time passes for the input thread, and for the window unless that is blocked.
    void pass(Time duration, bool windowTicks = true) {
        for (; duration > Time::zero(); duration -= poll) {
            input.at += poll;
            sitting->sample(input);
            if (windowTicks) {
                sitting->tick();
            }
        }
    }

    /// Time passes until the position is the given one, or the sitting pauses.
    void passUntil(Time position) {
        while (sitting->phase() == Sitting::Phase::Countdown ||
               (sitting->phase() != Sitting::Phase::Paused && sitting->position() < position)) {
            pass(poll);
        }
    }

    void playUntil(Time position) {
        sitting->play();
        passUntil(position);
    }

    [[nodiscard]] Trace stored() { return writer.loadTake("coach01_a", "rater01").get(); }
    [[nodiscard]] std::vector<PassInfo> passes() {
        writer.flush();
        return passesOf(StudyFile::open(study, Access::Read), "coach01_a", "rater01");
    }

    QTemporaryDir folder;
    QString study = makeStudy(folder.path());
    StudyWriter writer{study};
    InputSample input;
    BarePlayer player;
    std::optional<Sitting> sitting;

private:
    Time length_;
    std::vector<TimeRange> clips_;
};

using Spans = std::vector<TimeRange>;

} // namespace droll::testing
