#include "core/capture/sitting.h"

#include "core/storage/edits.h"

#include <algorithm>

namespace droll {
namespace {

/// A jump over less than this would disturb more than it saves.
constexpr Time shortestSkip = std::chrono::seconds(1);
/// How far past a long break the next attempt puts up with another.
constexpr Time forgivenStretch = std::chrono::seconds(1);

} // namespace

Sitting::Sitting(Task task, Transport& transport, StudyWriter& writer, InputSample latest)
    : task_(std::move(task)), transport_(transport), writer_(writer),
      history_(std::move(task_.earlier), task_.scheme.dimensions.size(), writer),
      recorder_(transport.clock(), [&writer](const Pass& growth) { writer.grow(growth); }), latest_(std::move(latest)) {
    updateCoverage();
    const std::vector<TimeRange> ahead = spansFrom(unrated_, take().end());
    const std::vector<TimeRange>& next = ahead.empty() ? unrated_ : ahead;
    standAt(next.empty() ? Time::zero() : next.front().start);
}

Sitting::~Sitting() {
    pause();
}

void Sitting::sample(const InputSample& sample) {
    const std::scoped_lock lock(mutex_);
    if (sample.at < latest_.at) {
        return;
    }
    recorder_.sample(sample);
    latest_ = sample;
    centreMeter_.add(sample);
}

void Sitting::tick() {
    if (mode_ != Mode::Paused && writer_.problem()) {
        pause();
    } else if (mode_ == Mode::Countdown) {
        tickCountdown();
    } else if (mode_ == Mode::Playing) {
        tickPlaying();
    }
}

void Sitting::play() {
    if (mode_ == Mode::Paused) {
        begin(false);
    }
}

void Sitting::pause() {
    halt();
    history_.endStep();
    mode_ = Mode::Paused;
    news_ = News::None;
}

void Sitting::goTo(Time time) {
    const bool playing = mode_ != Mode::Paused;
    pause();
    standAt(time);
    if (playing) {
        begin(false);
    }
}

void Sitting::watchAgain() {
    pause();
    standAt(position() - stepBack);
    begin(false);
}

void Sitting::rateAgain() {
    pause();
    const Time here = position();
    const std::vector<TimeRange> ahead = spansFrom(unrated_, here);
    const Time ratedUntil = ahead.empty() ? wanted_.back().end : ahead.front().start;
    standAt(ratedUntil - here < MediaClock::patience * 2 ? here - stepBack : here);
    begin(true);
}

Time Sitting::mark() {
    const Mark mark{task_.video.name, task_.rater, position()};
    writer_.write([mark](StudyFile& file) { putMark(file, mark); });
    news_ = News::Marked;
    return mark.time;
}

void Sitting::unmark(Time time) {
    writer_.write([mark = Mark{task_.video.name, task_.rater, time}](StudyFile& file) { removeMark(file, mark); });
    news_ = News::Unmarked;
}

void Sitting::undo() {
    pause();
    if (const std::optional<TimeRange> span = history_.undo()) {
        updateCoverage();
        standAt(span->start);
        news_ = News::Undone;
    }
}

void Sitting::redo() {
    pause();
    if (const std::optional<TimeRange> span = history_.redo()) {
        updateCoverage();
        standAt(span->end);
        news_ = News::Redone;
    }
}

Sitting::Phase Sitting::phase() const {
    if (mode_ != Mode::Playing) {
        return mode_ == Mode::Paused ? Phase::Paused : Phase::Countdown;
    }
    const Time now = position();
    const auto next = std::ranges::upper_bound(toRecord_, now, {}, &TimeRange::end);
    if (next == toRecord_.end() || next->start - now > runUp) {
        return Phase::Watching;
    }
    if (now < next->start) {
        return Phase::RunUp;
    }
    return again_ ? Phase::RatingAgain : Phase::Recording;
}

Time Sitting::timeToGo() const {
    if (mode_ == Mode::Countdown) {
        return std::max(Time::zero(), countdown - std::chrono::duration_cast<Time>(latest().at - countdownStart_.at));
    }
    const Time now = position();
    const std::vector<TimeRange> ahead = spansFrom(toRecord_, now);
    return phase() == Phase::RunUp && !ahead.empty() ? ahead.front().start - now : Time::zero();
}

Point Sitting::rating() const {
    const InputSample sample = latest();
    return sample.live ? calibration(sample).apply(sample.axes, task_.scheme.dimensions.size()) : missingPoint;
}

InputSample Sitting::latest() const {
    const std::scoped_lock lock(mutex_);
    return latest_;
}

Calibration Sitting::calibration(const InputSample& sample) const {
    return sample.setup == measuredFor_ ? measured_ : sample.setup->settings.calibration;
}

void Sitting::begin(bool again) {
    const InputSample now = latest();
    if (!now.setup->attached || writer_.problem()) {
        return;
    }
    news_ = News::None;
    again_ = again;
    if (resumeAt_ >= wanted_.back().end) {
        resumeAt_ = unrated_.empty() ? Time::zero() : unrated_.front().start;
    }
    cue();
    if (toRecord_.empty() || (now.setup == measuredFor_ && toRecord_.front().start >= runUp)) {
        roll();
        return;
    }
    mode_ = Mode::Countdown;
    countdownStart_ = now;
    const std::scoped_lock lock(mutex_);
    centreMeter_ = CentreMeter(now.setup->settings.calibration);
}

void Sitting::cue() {
    toRecord_ = spansFrom(again_ ? wanted_ : unrated_, resumeAt_);
    const std::vector<TimeRange> toPlay = spansFrom(wanted_, resumeAt_);
    Time from = toPlay.empty() ? resumeAt_ : std::max(resumeAt_, toPlay.front().start - runUp);
    if (!toRecord_.empty()) {
        from = std::min(from, toRecord_.front().start - runUp);
        // The media may turn out to be longer than it said.
        if (toRecord_.back().end >= task_.length) {
            toRecord_.back().end = MediaClock::unbounded;
        }
    }
    transport_.seek(std::max(from, Time::zero()));
}

void Sitting::tickCountdown() {
    const InputSample now = latest();
    if (now.setup != countdownStart_.setup) {
        pause();
        news_ = News::DeviceChanged;
        return;
    }
    if (now.at - countdownStart_.at < countdown) {
        return;
    }
    measured_ = calibration(now);
    measuredFor_ = now.setup;
    if (now.setup->hasCentreToMeasure()) {
        const std::scoped_lock lock(mutex_);
        const std::optional<Calibration> atRest = centreMeter_.result();
        measured_ = atRest.value_or(measured_);
        news_ = atRest ? news_ : News::NotAtRest;
    }
    roll();
}

void Sitting::tickPlaying() {
    collectPasses();
    const Recorder::Status status = recorder_.status();
    const std::vector<TimeRange> toPlay = spansFrom(wanted_, status.reached);
    const bool following = status.state == Recorder::State::Following;
    if (status.state == Recorder::State::DeviceChanged) {
        pause();
        news_ = News::DeviceChanged;
    } else if (status.state == Recorder::State::Interrupted) {
        halt();
        cue();
        roll(resumeAt_ + forgivenStretch);
        news_ = News::WentBack;
    } else if (!transport_.isPlaying() || (following && toPlay.empty() && wanted_.back().end < task_.length)) {
        reachEnd();
    } else if (following && !toPlay.empty() && toPlay.front().start - runUp - status.reached > shortestSkip) {
        halt();
        cue();
        roll();
    }
}

void Sitting::roll(Time forgivingUntil) {
    const InputSample now = latest();
    const Pass blank{.uid = {},
                     .rater = task_.rater,
                     .video = task_.video.name,
                     .device = now.setup->device.name,
                     .calibration = calibration(now)};
    recorder_.start({blank, toRecord_, forgivingUntil}, now);
    mode_ = Mode::Playing;
    transport_.play();
}

void Sitting::halt() {
    if (mode_ == Mode::Playing) {
        transport_.pause();
        resumeAt_ = std::max(resumeAt_, recorder_.stop().reached);
        collectPasses();
    }
}

void Sitting::reachEnd() {
    pause();
    if (const MediaClock::Run run = transport_.clock().current();
        run.state == MediaClock::State::Finished && run.time > Time::zero()) {
        task_.length = run.time;
        updateCoverage();
    }
    if (!unrated_.empty()) {
        standAt(unrated_.front().start);
        news_ = News::UnratedRemains;
    }
}

void Sitting::standAt(Time time) {
    resumeAt_ = std::clamp(time, Time::zero(), task_.length);
    transport_.seek(resumeAt_);
}

void Sitting::collectPasses() {
    const std::vector<Pass> ended = recorder_.takeEnded();
    for (const Pass& pass : ended) {
        history_.add(pass);
    }
    if (!ended.empty()) {
        updateCoverage();
    }
}

void Sitting::updateCoverage() {
    wanted_ = spansToRate(task_.video, task_.length, task_.scheme.rate, task_.onlyClips);
    unrated_ = unratedSpans(wanted_, take(), task_.length, task_.scheme.rate);
    ++revision_;
}

} // namespace droll
