#include "ui/review/playback.h"

#include <QTimer>

using namespace std::chrono_literals;

namespace droll {

Playback::Playback(Document& document, QObject* parent) : QObject(parent), document_(document) {
    connect(&player_, &Player::playingChanged, this, &Playback::playingChanged);
    connect(&player_, &Player::positionChanged, this, [this](Time time) {
        if (const Video* video = document_.selectedVideo();
            video != nullptr && video->name == video_ && player_.isOpen()) {
            reach(time);
        }
    });
    connect(&player_, &Player::ended, this, [this] {
        if (!loop_.empty()) {
            seek(loop_.start);
            play();
        }
    });
    silentTimer_.setInterval(30ms);
    connect(&silentTimer_, &QTimer::timeout, this, [this] {
        reach(std::min(length(), document_.playhead() +
                                     fromSeconds(static_cast<double>(sinceTick_.restart()) / 1000 * player_.speed())));
        if (document_.playhead() >= length()) {
            pause();
        }
    });
}

Time Playback::length() const {
    const Video* video = document_.selectedVideo();
    return video != nullptr ? document_.study()->lengthOf(*video) : Time::zero();
}

void Playback::follow() {
    const Video* video = document_.selectedVideo();
    const QString name = video != nullptr ? video->name : QString();
    const QString path = video != nullptr && video->hasMedia() ? video->mediaPath : QString();
    const Time playhead = document_.playhead();
    if (name != video_ || path != mediaPath_) {
        pause();
        endLoop();
        video_ = name;
        mediaPath_ = path;
        path.isEmpty() ? player_.close() : player_.open(path);
        seek(playhead);
    } else if (!isPlaying() && hasMedia() && player_.position() != playhead) {
        seek(playhead);
    }
}

void Playback::reach(Time time) {
    if (isPlaying() && !loop_.empty() && time >= loop_.end) {
        QMetaObject::invokeMethod(
            this, [this] { seek(loop_.empty() ? document_.playhead() : loop_.start); }, Qt::QueuedConnection);
        time = loop_.start;
    }
    document_.setPlayhead(time);
}

void Playback::play() {
    if (document_.playhead() >= length()) {
        seek({});
    }
    if (hasMedia()) {
        player_.play();
    } else if (length() > Time::zero()) {
        sinceTick_.start();
        silentTimer_.start();
        emit playingChanged(true);
    }
}

void Playback::pause() {
    player_.pause();
    if (silentTimer_.isActive()) {
        silentTimer_.stop();
        emit playingChanged(false);
    }
}

void Playback::seek(Time time) {
    time = std::clamp(time, Time::zero(), length());
    if (!loop_.contains(time)) {
        endLoop();
    }
    if (hasMedia()) {
        player_.seek(time);
    }
    document_.setPlayhead(time);
}

void Playback::step(int frames) {
    pause();
    if (hasMedia()) {
        player_.stepFrames(frames);
    } else if (document_.study()) {
        const FrameRate rate = document_.study()->scheme.rate;
        seek(rate.startOf(
            std::max<std::int64_t>(0, static_cast<std::int64_t>(rate.frameAt(document_.playhead())) + frames)));
    }
}

void Playback::loop(TimeRange span) {
    // Raters react to what came just before.
    loop_ = {std::max(span.start - 2s, Time::zero()), std::min(span.end + 500ms, length())};
    seek(loop_.start);
    play();
}

} // namespace droll
