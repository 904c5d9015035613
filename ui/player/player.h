#pragma once

#include "core/capture/media_clock.h"
#include "core/media/probe.h"
#include "core/model/error.h"

#include <QImage>
#include <QObject>

namespace droll {

/// Plays one media file and drives the media clock. Give it to a VideoView: the clock only runs while the view paints
/// the frames. Use it on the GUI thread; no call waits for the disk, a decoder or the sound device.
///
/// seek(), stepFrames() and play() may follow open() at once: they take effect when the file is open.
class Player : public QObject {
    Q_OBJECT

public:
    static constexpr double slowest = 0.5;
    static constexpr double fastest = 2;

    explicit Player(QObject* parent = nullptr);
    ~Player() override;

    /// Closes what was open, then emits opened() or failed(). It starts paused at 0.
    void open(const QString& path);
    void close();

    /// At the end of the media it emits ended() again and does not start over.
    void play();
    void pause();
    /// Shows the frame that covers the time, and carries on from there if it is playing. position() is the target at
    /// once. Of many quick seeks only the latest is decoded.
    void seek(Time time);
    /// Pauses, and goes to the start of a later or earlier frame. Without a picture a step is 40 ms.
    void stepFrames(int count);
    /// Within slowest..fastest, at the same pitch.
    void setSpeed(double speed);
    /// As loud as it seems, 0..1.
    void setVolume(double volume);

    /// As given to open(); empty after close().
    [[nodiscard]] QString path() const;
    [[nodiscard]] bool isOpen() const;
    /// True from play() to pause() or the end, also while the clock waits for a frame.
    [[nodiscard]] bool isPlaying() const;
    [[nodiscard]] Time position() const;
    [[nodiscard]] Time duration() const;
    [[nodiscard]] bool hasPicture() const;
    /// Whether the file has sound, heard or not.
    [[nodiscard]] bool hasSound() const;
    [[nodiscard]] double speed() const;
    [[nodiscard]] double volume() const;
    /// Any thread may read it, for as long as the player lives.
    [[nodiscard]] const MediaClock& clock() const;

    /// Frames since open(). A dropped frame fell due while playing and was never painted.
    [[nodiscard]] std::int64_t paintedFrames() const;
    [[nodiscard]] std::int64_t droppedFrames() const;

signals:
    void opened();
    /// Opening or reading failed. The player is closed, and the view shows the problem.
    void failed(const droll::Problem& problem);
    /// After a seek, and with every frame or at least 25 times a second while playing.
    void positionChanged(droll::Time position);
    void playingChanged(bool playing);
    /// The clock began a run: after play(), and after a seek, a change of speed or a stall while playing.
    void runStarted();
    /// A due frame was not painted in time, so the run is over. The player goes on by itself, in a new run.
    void stalled();
    /// The position is the duration, and the player has paused.
    void ended();
    /// The file has sound, but there is no device for it, or no longer. Playback goes on in silence.
    void soundUnavailable();
    /// Sound is heard again after soundUnavailable().
    void soundRestored();
    /// A frame was painted for the first time; `start` is its own time.
    void framePainted(droll::Time start);
};

} // namespace droll
