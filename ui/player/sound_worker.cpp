#include "ui/player/sound_worker.h"

#include <cmath>
#include <span>
#include <utility>

using namespace std::chrono_literals;

namespace droll {

SoundWorker::SoundWorker(std::shared_ptr<MediaClock> clock) : clock_(std::move(clock)) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(10ms);
    connect(&timer_, &QTimer::timeout, this, [this] {
        try {
            tick();
        } catch (const Cancelled&) {
            open({}, {});
        } catch (const std::exception& failure) {
            emit failed(path_, problemOf(failure));
            open({}, {});
        }
    });
}

void SoundWorker::open(const QString& path, const Job& job) {
    path_ = path;
    job_ = job;
    decoder_.reset();
    passage_.reset();
    cue_.reset();
    deviceWorks_.reset();
    if (!path.isEmpty()) {
        neededAt_ = MediaClock::Wall::now();
        timer_.start();
    }
}

void SoundWorker::cue(quint64 id, Time from, double speed, MediaClock::RunId after) {
    cue_ = Cue{id, from, speed, after};
    timer_.start();
}

void SoundWorker::cancelCue() {
    cue_.reset();
    passage_.reset();
}

void SoundWorker::tick() {
    // Between runs the stream is fed silence, because a new stream misjudges its delay at first.
    constexpr Time keptOpen = 15s;
    const MediaClock::Run run = clock_->current();
    if (cue_ && run.id != cue_->after) {
        cue_.reset();
    }
    const bool inRun = run.running() && !path_.isEmpty();
    if (cue_ || inRun) {
        neededAt_ = MediaClock::Wall::now();
    } else {
        passage_.reset();
    }
    if (MediaClock::Wall::now() - neededAt_ > keptOpen) {
        device_.reset();
        timer_.stop();
    } else if (keepDevice()) {
        if (cue_) {
            followCue(*cue_);
        } else if (inRun) {
            followRun(clock_->current());
        }
        fillDevice();
    }
}

bool SoundWorker::keepDevice() {
    constexpr Time betweenAttempts = 1s;
    const auto report = [this](bool works) {
        if (std::exchange(deviceWorks_, works) != works) {
            emit deviceChanged(works);
        }
    };
    if (!device_ && MediaClock::Wall::now() >= retryAt_) {
        device_ = std::make_unique<SoundDevice>();
    }
    if (device_ && device_->isLost()) {
        device_.reset();
        passage_.reset();
        retryAt_ = MediaClock::Wall::now() + betweenAttempts;
    }
    if (!device_) {
        report(false);
        return false;
    }
    if (!device_->poll()) {
        // Its position means nothing until it moves, and it only moves once its buffer is full.
        fillDevice();
        return false;
    }
    if (device_->played() > 250ms) {
        report(true);
    }
    return true;
}

void SoundWorker::followCue(Cue& cue) {
    constexpr Time longestLead = 200ms;
    if (!std::exchange(cue.begun, true)) {
        const auto heardAt = MediaClock::Wall::now() + (device_->written() - device_->played());
        beginPassage(cue.from, cue.speed);
        emit cued(cue.id, heardAt);
    } else if (passage_ && heardOf(*passage_) > cue.from + longestLead) {
        passage_.reset();
    }
}

void SoundWorker::followRun(const MediaClock::Run& run) {
    constexpr double steerableSeconds = 0.1;
    if (passage_ && passage_->speed == run.speed &&
        std::abs(toSeconds(heardOf(*passage_) - run.time)) < steerableSeconds * run.speed) {
        clock_->steer(heardOf(*passage_));
    } else {
        beginPassage(run.time + fromSeconds(toSeconds(device_->written() - device_->played()) * run.speed), run.speed);
    }
}

void SoundWorker::beginPassage(Time from, double speed) {
    if (!decoder_) {
        decoder_ = std::make_unique<SoundDecoder>(path_, SoundDevice::format, job_);
    }
    decoder_->seek(from);
    passage_ = Passage{from, speed, device_->written(), TimeStretcher(SoundDevice::format, speed)};
}

Time SoundWorker::heardOf(const Passage& passage) const {
    return passage.from + fromSeconds(toSeconds(device_->played() - passage.streamStart) * passage.speed);
}

void SoundWorker::fillDevice() {
    const std::size_t room = device_->room();
    if (room == 0) {
        return;
    }
    const std::vector<float> silence(room);
    if (!passage_) {
        device_->write(silence, 0);
        return;
    }
    std::vector<float>& unwritten = passage_->unwritten;
    while (unwritten.size() < room) {
        const std::vector<float> decoded = decoder_->next();
        const std::vector<float> stretched = passage_->stretcher.process(decoded.empty() ? silence : decoded);
        unwritten.insert(unwritten.end(), stretched.begin(), stretched.end());
    }
    device_->write(std::span(unwritten).first(room), gain_);
    unwritten.erase(unwritten.begin(), unwritten.begin() + static_cast<std::ptrdiff_t>(room));
}

} // namespace droll
