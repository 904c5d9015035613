#pragma once

#include "ui/document/document.h"
#include "ui/player/player.h"

#include <QElapsedTimer>

namespace droll {

/// Moves the document's playhead: with the player where the selected video has its media, and by the wall clock where
/// it has none, so that ratings alone can be played too.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(Document& document, QObject* parent = nullptr);

    [[nodiscard]] Player& player() { return player_; }
    [[nodiscard]] bool isPlaying() const { return player_.isPlaying() || silentTimer_.isActive(); }

    /// Takes up the selected video at the playhead. Call it when either may have changed.
    void follow();
    void play();
    void pause();
    void toggle() { isPlaying() ? pause() : play(); }
    /// Outside the loop, it ends the loop.
    void seek(Time time);
    /// By frames of the video, or without one of the scheme.
    void step(int frames);
    /// Plays the span over and over, with a little before and after it.
    void loop(TimeRange span);
    void endLoop() { loop_ = {}; }

signals:
    void playingChanged(bool playing);

private:
    [[nodiscard]] bool hasMedia() const { return !player_.path().isEmpty(); }
    [[nodiscard]] Time length() const;
    void reach(Time time);

    Document& document_;
    Player player_;
    QString video_;
    QString mediaPath_;
    TimeRange loop_;
    QTimer silentTimer_;
    QElapsedTimer sinceTick_;
};

} // namespace droll
