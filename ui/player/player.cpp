#include "ui/player/player.h"

#include <algorithm>
#include <cmath>
#include <utility>

using namespace std::chrono_literals;

// Whoever hears a signal may call the player back, even to close it. So each step reads the state afresh, and emits
// last.
namespace droll {
namespace {

constexpr Time stepWithoutPicture = 40ms;
constexpr Time longestTick = 40ms;

} // namespace

Player::Player(QObject* parent)
    : QObject(parent), feed_([this] { QMetaObject::invokeMethod(this, &Player::tick, Qt::QueuedConnection); }) {
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Player::tick);
    connect(&sound_, &SoundOutput::waitChanged, this, [this] { timer_.start(0); });
    connect(&sound_, &SoundOutput::failed, this, &Player::fail);
    connect(&sound_, &SoundOutput::availableChanged, this, [this](bool available) {
        if (available) {
            emit soundRestored();
        } else {
            emit soundUnavailable();
        }
    });
}

void Player::open(const QString& path) {
    close();
    media_.path = path;
    feed_.open(path);
    requestPicture();
}

void Player::close() {
    endRun();
    clock_->set(0s);
    feed_.close();
    sound_.open({});
    media_ = {};
    problem_.reset();
    emit pictureChanged();
    setPlaying(false);
}

void Player::fail(const Problem& problem) {
    close();
    problem_ = problem;
    emit pictureChanged();
    emit failed(problem);
}

void Player::play() {
    if (!media_.path.isEmpty()) {
        timer_.start(0);
        setPlaying(true);
    }
}

void Player::pause() {
    if (playing_) {
        endRun();
        timer_.start(0);
        emit positionChanged(position());
        setPlaying(false);
    }
}

void Player::setPlaying(bool playing) {
    if (std::exchange(playing_, playing) != playing) {
        emit playingChanged(playing);
    }
}

void Player::seek(Time time) {
    if (media_.path.isEmpty()) {
        return;
    }
    endRun();
    clock_->set(std::clamp<Time>(time, 0s, isOpen() ? duration() : longestVideo));
    media_.pendingSteps = 0;
    requestPicture();
    emit positionChanged(position());
}

void Player::stepFrames(int count) {
    pause();
    if (!media_.path.isEmpty()) {
        media_.pendingSteps += count;
        requestPicture();
    }
}

void Player::setSpeed(double speed) {
    const double allowed = std::isnan(speed) ? 1 : std::clamp(speed, slowest, fastest);
    if (std::exchange(speed_, allowed) != allowed) {
        endRun();
        timer_.start(0);
    }
}

void Player::setVolume(double volume) {
    volume_ = volume > 0 ? std::min(volume, 1.0) : 0;
    sound_.setVolume(volume_);
}

void Player::setViewSize(QSize devicePixels) {
    if (std::exchange(viewSize_, devicePixels) != devicePixels) {
        feed_.setBounds(devicePixels);
        timer_.start(0);
    }
}

void Player::notePainted() {
    if (!media_.picture || std::exchange(media_.painted, true)) {
        return;
    }
    ++media_.paintedFrames;
    if (inRun_) {
        clock_->moveHorizon(horizon());
    } else {
        timer_.start(0);
    }
    emit framePainted(media_.picture->source.time.start);
}

Time Player::horizon() const {
    return media_.picture && !media_.picture->source.isLast ? media_.picture->source.time.end : MediaClock::unbounded;
}

bool Player::pictureIsUp() const {
    return isOpen() && !media_.seeking && (!hasPicture() || (media_.painted && position() < horizon()));
}

void Player::tick() {
    takeNews();
    if (isOpen() && media_.seeking) {
        takeRequestedPicture();
    }
    if (inRun_) {
        followRun();
    }
    if (isOpen() && !media_.seeking) {
        takeDuePictures();
    }
    if (playing_ && !inRun_ && pictureIsUp()) {
        startRunWhenReady();
    }
    if (inRun_) {
        scheduleTick();
        emit positionChanged(position());
    }
}

void Player::takeNews() {
    const auto news = feed_.takeNews();
    if (const auto* problem = std::get_if<Problem>(&news)) {
        fail(*problem);
    } else if (const auto* info = std::get_if<MediaInfo>(&news)) {
        media_.info = *info;
        clock_->set(std::min(position(), info->duration));
        sound_.open(info->hasSound ? media_.path : QString());
        emit pictureChanged();
        emit opened();
    }
}

void Player::requestPicture() {
    media_.seeking = true;
    feed_.request(position(), media_.pendingSteps);
    timer_.start(0);
}

void Player::takeRequestedPicture() {
    Time stepped = position() + media_.pendingSteps * stepWithoutPicture;
    if (hasPicture()) {
        std::optional<ScaledPicture> picture = feed_.takePicture();
        for (; picture && picture->outdated; picture = feed_.takePicture()) {
            show(std::move(*picture));
        }
        if (!picture) {
            return;
        }
        stepped = picture->source.time.start;
        show(std::move(*picture));
    }
    media_.seeking = false;
    if (std::exchange(media_.pendingSteps, 0) != 0) {
        clock_->set(std::clamp<Time>(stepped, 0s, duration()));
        emit positionChanged(position());
    }
}

void Player::takeDuePictures() {
    const Time now = position();
    while (std::optional<ScaledPicture> picture = feed_.takePicture(now)) {
        media_.droppedFrames += inRun_ && !media_.painted ? 1 : 0;
        show(std::move(*picture));
    }
    // The view stretches a frame of the wrong size, which is good enough until it stands still.
    if (!playing_ && media_.picture &&
        media_.picture->image.size() != fitted(media_.picture->source.displaySize, viewSize_)) {
        requestPicture();
    }
}

void Player::show(ScaledPicture picture) {
    media_.picture = std::move(picture);
    media_.painted = false;
    emit pictureChanged();
}

void Player::followRun() {
    const MediaClock::Run run = clock_->current();
    if (run.state == MediaClock::State::Finished) {
        finish();
    } else if (run.state == MediaClock::State::Stalled) {
        endRun();
        emit stalled();
    }
}

void Player::startRunWhenReady() {
    if (position() >= duration()) {
        finish();
    } else if (const Time wait = sound_.cue(position(), speed_); wait > 0s) {
        timer_.start(std::chrono::ceil<std::chrono::milliseconds>(wait));
    } else {
        clock_->start(position(), speed_, horizon(), duration());
        inRun_ = true;
        emit runStarted();
    }
}

void Player::endRun() {
    clock_->stop();
    sound_.stop();
    if (const MediaClock::Run run = clock_->current(); inRun_ && run.state == MediaClock::State::Stalled) {
        // The clock ran on while the picture was frozen. Nobody saw that stretch, so it is played again.
        clock_->set(std::max(run.shownUntil, media_.picture ? media_.picture->source.time.start : 0s));
    }
    inRun_ = false;
}

void Player::finish() {
    const QString path = media_.path;
    pause();
    if (media_.path == path) {
        emit ended();
    }
}

void Player::scheduleTick() {
    const Time due = std::min(horizon(), duration());
    const Time untilDue = fromSeconds(toSeconds(due - position()) / speed_);
    timer_.start(std::chrono::ceil<std::chrono::milliseconds>(std::clamp<Time>(untilDue, 1ms, longestTick)));
}

} // namespace droll
