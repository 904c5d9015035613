#include "ui/player/sound_output.h"

#include "ui/player/sound_worker.h"

#include <QCoreApplication>
#include <QThread>

#include <algorithm>
#include <functional>
#include <utility>

using namespace std::chrono_literals;

namespace droll {
namespace {

/// Qt's one connection to the sound server belongs to the thread that first uses it, and is torn down and mended by
/// that thread's event loop. So all players share one thread, which lasts as long as the application.
QThread* soundThread() {
    static QThread* const thread = [] {
        auto* started = new QThread;
        started->setObjectName("sound");
        started->start();
        qAddPostRoutine([] {
            soundThread()->quit();
            soundThread()->wait(QDeadlineTimer(2s));
        });
        return started;
    }();
    return thread;
}

} // namespace

SoundOutput::SoundOutput(std::shared_ptr<MediaClock> clock)
    : clock_(std::move(clock)), worker_(new SoundWorker(clock_)) {
    worker_->moveToThread(soundThread());
    connect(worker_, &SoundWorker::cued, this, [this](quint64 id, MediaClock::Wall::time_point heardAt) {
        if (startAt_ && id == cueId_) {
            startAt_ = std::min(*startAt_, heardAt);
            emit waitChanged();
        }
    });
    connect(worker_, &SoundWorker::deviceChanged, this, [this](bool works) {
        deviceWorks_ = works;
        updateAvailable();
    });
    connect(worker_, &SoundWorker::failed, this, [this](const QString& path, const Problem& problem) {
        if (path == path_) {
            emit failed(problem);
        }
    });
    watchdog_.setInterval(1s);
    connect(&watchdog_, &QTimer::timeout, this, &SoundOutput::checkWorkerAnswers);
}

SoundOutput::~SoundOutput() {
    abandon_.request_stop();
    worker_->deleteLater();
}

void SoundOutput::send(std::function<void(SoundWorker&)> command) {
    QMetaObject::invokeMethod(worker_, [worker = worker_, command = std::move(command)] { command(*worker); });
}

void SoundOutput::open(const QString& path) {
    std::exchange(abandon_, {}).request_stop();
    path_ = path;
    startAt_.reset();
    deviceWorks_ = available_ = true;
    send([path, job = Job{abandon_.get_token()}](SoundWorker& worker) { worker.open(path, job); });
    if (path.isEmpty()) {
        watchdog_.stop();
    } else {
        watchdog_.start();
    }
}

void SoundOutput::setVolume(double volume) {
    // Loudness grows with about the cube root of the amplitude.
    send([gain = static_cast<float>(volume * volume * volume)](SoundWorker& worker) { worker.setGain(gain); });
}

Time SoundOutput::cue(Time from, double speed) {
    constexpr Time longestWait = 400ms;
    if (path_.isEmpty()) {
        return 0s;
    }
    const auto now = MediaClock::Wall::now();
    if (!startAt_) {
        startAt_ = now + longestWait;
        send([id = ++cueId_, from, speed, after = clock_->current().id](SoundWorker& worker) {
            worker.cue(id, from, speed, after);
        });
    }
    return available_ ? std::max<Time>(std::chrono::duration_cast<Time>(*startAt_ - now), 0s) : 0s;
}

void SoundOutput::stop() {
    if (std::exchange(startAt_, std::nullopt)) {
        send([](SoundWorker& worker) { worker.cancelCue(); });
    }
}

void SoundOutput::checkWorkerAnswers() {
    if ((*unanswered_)++ == 0) {
        send([unanswered = unanswered_](SoundWorker&) { *unanswered = 0; });
    }
    updateAvailable();
}

void SoundOutput::updateAvailable() {
    constexpr int mostUnanswered = 3;
    const bool available = deviceWorks_ && *unanswered_ <= mostUnanswered;
    if (!path_.isEmpty() && std::exchange(available_, available) != available) {
        emit waitChanged();
        emit availableChanged(available);
    }
}

} // namespace droll
