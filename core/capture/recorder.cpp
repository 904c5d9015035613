#include "core/capture/recorder.h"

#include <QUuid>

#include <algorithm>

namespace droll {
namespace {

/// Axes that were not read for longer than this are unknown, not held.
constexpr double longestHoldSeconds = 0.1;
constexpr std::chrono::milliseconds longestHiccup(500);
/// Less than half of a frame at 2 Hz, so that a hiccup leaves no frame missing.
constexpr std::chrono::milliseconds widestHole(200);

} // namespace

Recorder::Recorder(const MediaClock& clock, std::function<void(const Pass&)> onGrowth)
    : clock_(clock), onGrowth_(std::move(onGrowth)) {}

void Recorder::start(Plan plan, const InputSample& latest) {
    const std::scoped_lock lock(mutex_);
    endPass();
    plan_ = std::move(plan);
    held_ = latest;
    run_ = clock_.current();
    reached_ = clock_.now();
    state_ = State::Waiting;
}

void Recorder::sample(const InputSample& sample) {
    const std::scoped_lock lock(mutex_);
    if (!following()) {
        return;
    }
    if (sample.setup != held_.setup) {
        end(State::DeviceChanged);
        return;
    }
    if (!sample.live) {
        return;
    }
    const MediaClock::Run run = clock_.current();
    if (run.id != run_.id) {
        changeRun(run, sample.at);
    }
    if (state_ == State::Following) {
        advance(run);
        if (run.shownUntil - reached_ > widestHole && reached_ >= plan_.forgivingUntil) {
            end(State::Interrupted);
        } else if (run.state == MediaClock::State::Finished) {
            end(State::Finished);
        } else if (run.running()) {
            followedAt_ = sample.at;
        }
    }
    held_ = sample;
}

Recorder::Status Recorder::stop() {
    const std::scoped_lock lock(mutex_);
    if (state_ == State::Following) {
        advance(clock_.run(run_.id).value_or(run_));
    }
    const Status last{state_, reached_};
    end(State::Off);
    return last;
}

Recorder::Status Recorder::status() const {
    const std::scoped_lock lock(mutex_);
    return {state_, reached_, open_ ? open_->span : TimeRange{}};
}

std::vector<Pass> Recorder::takeEnded() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(ended_, {});
}

void Recorder::changeRun(const MediaClock::Run& next, WallTime now) {
    if (state_ == State::Following) {
        advance(clock_.run(run_.id).value_or(run_));
        endPass();
        const bool longBreak = now - followedAt_ > longestHiccup ||
                               toSeconds(std::chrono::abs(next.start - reached_)) > toSeconds(widestHole) * run_.speed;
        if (longBreak && reached_ >= plan_.forgivingUntil) {
            end(State::Interrupted);
            return;
        }
    }
    state_ = State::Following;
    followedAt_ = now;
    run_ = next;
    run_.state = MediaClock::State::Running;
    run_.time = reached_ = next.start;
}

void Recorder::advance(const MediaClock::Run& run) {
    if (!run_.running()) {
        return;
    }
    const bool held = toSeconds(run.time - run_.time) <= longestHoldSeconds * run.speed;
    if (held) {
        hold(run);
        reached_ = run.shownUntil;
    }
    if (!held || !run.running()) {
        endPass();
    }
    run_ = run;
}

void Recorder::hold(const MediaClock::Run& run) {
    const Time since = open_ ? open_->span.start : run_.time;
    for (auto span = std::ranges::upper_bound(plan_.spans, since, {}, &TimeRange::end);
         span != plan_.spans.end() && span->start < run.time; ++span) {
        const Time from = std::max(span->start, run_.time);
        if (!open_) {
            open_ = plan_.blank;
            open_->uid = QUuid::createUuid().toString(QUuid::WithoutBraces);
            open_->speed = run.speed;
            open_->span = {from, from};
        }
        if (changes_.empty() || (changes_.back().axes != held_.axes && changes_.back().time < from)) {
            changes_.push_back({from, held_.axes});
            open_->changes.push_back(changes_.back());
        }
        const Time end = std::min(span->end, run.shownUntil);
        if (end > open_->span.end) {
            open_->span.end = end;
            onGrowth_(*open_);
            open_->changes.clear();
        }
        if (end < span->end) {
            return;
        }
        endPass();
    }
}

void Recorder::endPass() {
    if (open_ && !open_->span.empty()) {
        open_->changes = std::move(changes_);
        ended_.push_back(std::move(*open_));
    }
    open_.reset();
    changes_.clear();
}

void Recorder::end(State state) {
    endPass();
    state_ = state;
}

} // namespace droll
