#pragma once

#include "core/capture/media_clock.h"
#include "core/media/probe.h"
#include "core/model/error.h"
#include "ui/player/picture_feed.h"
#include "ui/player/sound_output.h"

#include <QObject>
#include <QTimer>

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
    [[nodiscard]] QString path() const { return media_.path; }
    [[nodiscard]] bool isOpen() const { return media_.info.has_value(); }
    /// True from play() to pause() or the end, also while the clock waits for a frame.
    [[nodiscard]] bool isPlaying() const { return playing_; }
    [[nodiscard]] Time position() const { return clock_->now(); }
    [[nodiscard]] Time duration() const { return media_.info ? media_.info->duration : Time::zero(); }
    [[nodiscard]] bool hasPicture() const { return media_.info && media_.info->hasPicture; }
    /// Whether the file has sound, heard or not.
    [[nodiscard]] bool hasSound() const { return media_.info && media_.info->hasSound; }
    [[nodiscard]] double speed() const { return speed_; }
    [[nodiscard]] double volume() const { return volume_; }
    /// Any thread may read it, for as long as the player lives.
    [[nodiscard]] const MediaClock& clock() const { return *clock_; }

    /// Frames since open(). A dropped frame fell due while playing and was never painted.
    [[nodiscard]] std::int64_t paintedFrames() const { return media_.paintedFrames; }
    [[nodiscard]] std::int64_t droppedFrames() const { return media_.droppedFrames; }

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
    /// For the view: there is another image or message to paint.
    void pictureChanged();

private:
    friend class VideoView;

    /// The open file. Assigning a new one forgets everything about the old.
    struct Media {
        QString path = {};
        std::optional<MediaInfo> info = {};
        std::optional<ScaledPicture> picture = {};
        bool painted = false;
        /// The feed has yet to deliver the frame for the position, moved by `pendingSteps`.
        bool seeking = false;
        int pendingSteps = 0;
        std::int64_t paintedFrames = 0;
        std::int64_t droppedFrames = 0;
    };

    void setViewSize(QSize devicePixels);
    void notePainted();

    void tick();
    void takeNews();
    void requestPicture();
    void takeRequestedPicture();
    void takeDuePictures();
    void show(ScaledPicture picture);
    void followRun();
    void startRunWhenReady();
    void endRun();
    void finish();
    void fail(const Problem& problem);
    void scheduleTick();
    void setPlaying(bool playing);
    [[nodiscard]] Time horizon() const;
    [[nodiscard]] bool pictureIsUp() const;

    /// Shared with the sound thread, which the player never waits for.
    std::shared_ptr<MediaClock> clock_ = std::make_shared<MediaClock>();
    SoundOutput sound_{clock_};
    QTimer timer_;
    Media media_;
    std::optional<Problem> problem_;
    QSize viewSize_;
    double speed_ = 1;
    double volume_ = 1;
    bool playing_ = false;
    bool inRun_ = false;
    PictureFeed feed_;
};

} // namespace droll
