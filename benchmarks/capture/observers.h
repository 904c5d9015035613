#pragma once

// An eye and an ear outside the player. Neither knows the media clock.

#include "tests/support/virtual_pad.h"

#include <QFile>
#include <QRect>

#include <chrono>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

namespace droll::benchmark {

using Instant = std::chrono::steady_clock::time_point;

inline constexpr int framesPerMove = 7;

/// Whether the stick is at the right, or else at rest, while this frame is on screen.
[[nodiscard]] constexpr bool tiltedAt(int frame) {
    return frame / framesPerMove % 2 == 1;
}

/// A rater with no reaction time. On a thread of its own it reads the index of a test video's frame from the X server's
/// pixels, twice a millisecond, and holds the stick as tiltedAt() says.
class Eye {
public:
    /// `screen` is the file that `Xvfb -fbdir` keeps, at a depth of 24. The pad must outlive the eye.
    Eye(const QString& screen, testing::VirtualPad& pad);

    /// Where the picture is on the screen.
    void lookAt(const QRect& picture);
    /// Gives when each frame was last seen to appear.
    [[nodiscard]] std::map<int, Instant> stop();

private:
    [[nodiscard]] int frameOnScreen();
    void watch(const std::stop_token& stop, testing::VirtualPad& pad);

    QFile screen_;
    const uchar* pixels_ = nullptr;
    qsizetype bytesPerLine_ = 0;
    std::mutex mutex_;
    QRect picture_;
    std::map<int, Instant> seen_;
    std::jthread thread_;
};

/// Records the monitor of PulseAudio's default sink, on a thread of its own. Without a server it hears nothing.
class Ear {
public:
    Ear();

    /// Gives when each beep began.
    [[nodiscard]] std::vector<Instant> stop();

private:
    void listen(const std::stop_token& stop);

    std::vector<Instant> beeps_;
    std::jthread thread_;
};

} // namespace droll::benchmark
