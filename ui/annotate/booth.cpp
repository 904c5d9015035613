#include "ui/annotate/booth.h"

#include "core/capture/playlist.h"
#include "core/media/own_media.h"
#include "core/model/text.h"
#include "core/storage/edits.h"

namespace droll {
namespace {

/// The nearest of those within a second.
std::optional<Time> markNear(const std::vector<Time>& marks, Time time) {
    const auto distance = [time](Time mark) { return std::chrono::abs(mark - time); };
    const auto nearest = std::ranges::min_element(marks, {}, distance);
    return nearest != marks.end() && distance(*nearest) <= std::chrono::seconds(1) ? std::optional(*nearest)
                                                                                   : std::nullopt;
}

} // namespace

Booth::Booth(Document& document, InputHub& input) : document_(document), input_(input), study_(document.study()) {
    connect(&document, &Document::aboutToClose, this, &Booth::closeStudy);
    connect(&document, &Document::studyChanged, this, &Booth::takeStudy);
    connect(&player_, &Player::failed, this, &Booth::failVideo);
}

Booth::~Booth() {
    // The sitting pauses through this object, which must still be whole.
    closeVideo();
}

void Booth::setRater(const QString& rater) {
    closeVideo();
    rater_ = rater;
    player_.setSpeed(1);
    playlist_ = rater.isEmpty() ? QStringList() : playlistOf(*study_, rater);
    if (!rater.isEmpty() && !writer_) {
        writer_ = std::make_unique<StudyWriter>(document_.path());
    }
    openVideo(firstUnfinished());
}

void Booth::openVideo(const QString& name) {
    const Video video = playlist_.contains(name) ? *study_->video(name) : Video{};
    closeVideo();
    video_ = video;
    if (!video.name.isEmpty()) {
        for (const Mark& mark : study_->marks) {
            if (mark.video == video.name && mark.rater == rater_) {
                marks_.push_back(mark.time);
            }
        }
        take_ = writer_->loadTake(video.name, rater_);
        mediaCheck_.runInstead(
            [this, video](const Job&) -> Worker::Delivery {
                requireOwnMedia(video);
                return [this, path = video.mediaPath] { player_.open(path); };
            },
            [this](const Problem& problem) { failVideo(problem); });
        document_.selectVideo(video.name);
        // A dot that keys left off-centre belongs to the last video.
        input_.setKey(Action::Centre, true);
        input_.setKey(Action::Centre, false);
    }
    emit changed();
}

void Booth::catchUp() {
    const Video* selected = document_.selectedVideo();
    if (selected != nullptr && selected->name != video_.name && playlist_.contains(selected->name)) {
        openVideo(selected->name);
    } else if (videoProblem_ || takeChangedElsewhere()) {
        openVideo(video_.name);
    }
}

void Booth::tick() {
    if (sitting_) {
        sitting_->tick();
    } else {
        beginSittingWhenReady();
    }
    std::erase_if(earlierWriters_, [](const auto& writer) { return !writer->hasUnsaved(); });
    tellDocument();
}

void Booth::perform(Action action) {
    if (action == Action::NextVideo || action == Action::PreviousVideo) {
        const QString other = playlist_.value(playlist_.indexOf(video_.name) + (action == Action::NextVideo ? 1 : -1));
        if (!other.isEmpty()) {
            openVideo(other);
        }
        return;
    }
    if (!sitting_) {
        return;
    }
    const bool paused = sitting_->phase() == Sitting::Phase::Paused;
    if (paused) {
        // The device may have been chosen since the last poll.
        sitting_->sample(input_.latest());
    }
    switch (action) {
    case Action::PlayPause:
        return paused ? sitting_->play() : sitting_->pause();
    case Action::WatchAgain:
        return sitting_->watchAgain();
    case Action::RateAgain:
        return sitting_->rateAgain();
    case Action::Undo:
        return sitting_->undo();
    case Action::Redo:
        return sitting_->redo();
    case Action::Mark:
        // While the video plays, a second press is more likely doubt about the first than a wish to take it back.
        if (const std::optional<Time> earlier = paused ? markNear(marks_, sitting_->position()) : std::nullopt) {
            sitting_->unmark(*earlier);
            std::erase(marks_, *earlier);
        } else {
            marks_.push_back(sitting_->mark());
        }
        documentIsBehind_ = true;
        return;
    default:
        return;
    }
}

void Booth::goTo(Time time) {
    if (sitting_) {
        sitting_->goTo(time);
    }
}

void Booth::pauseSitting() {
    if (sitting_ && sitting_->phase() != Sitting::Phase::Paused) {
        sitting_->pause();
    }
}

void Booth::storeReaction(Time reaction) {
    writer_->write([rater = rater_, reaction](StudyFile& file) { putReactionTime(file, rater, reaction); });
    documentIsBehind_ = true;
}

bool Booth::saveNow() {
    pauseSitting();
    for (const auto& writer : earlierWriters_) {
        writer->flush();
    }
    if (writer_) {
        writer_->flush();
    }
    return !hasUnsaved();
}

bool Booth::hasUnsaved() const {
    return (writer_ && writer_->hasUnsaved()) || std::ranges::any_of(earlierWriters_, &StudyWriter::hasUnsaved);
}

std::optional<Problem> Booth::saveProblem() const {
    std::optional<Problem> problem = writer_ && !rater_.isEmpty() ? writer_->problem() : std::nullopt;
    for (const auto& writer : earlierWriters_) {
        problem = problem ? problem : writer->problem();
    }
    return problem;
}

double Booth::progress(const QString& video) const {
    const Take* take = study_->take(video, rater_);
    return take == nullptr ? 0 : study_->coverage(*take);
}

void Booth::takeStudy() {
    const std::shared_ptr<const Study> before = std::exchange(study_, document_.study());
    if (rater_.isEmpty()) {
        emit changed();
        return;
    }
    playlist_ = playlistOf(*study_, rater_);
    if (!playlist_.contains(video_.name)) {
        openVideo(firstUnfinished());
    } else if (*study_->video(video_.name) != video_ || before->scheme != study_->scheme ||
               before->protocol != study_->protocol) {
        openVideo(video_.name);
    } else {
        emit changed();
    }
}

void Booth::closeStudy() {
    closeVideo();
    if (writer_ && !writer_->flush()) {
        earlierWriters_.push_back(std::move(writer_));
    }
    writer_.reset();
    rater_.clear();
    playlist_.clear();
}

void Booth::closeVideo() {
    pauseSitting();
    documentIsBehind_ = documentIsBehind_ || (sitting_ && sitting_->revision() != revisionTold_);
    samples_.reset();
    sitting_.reset();
    take_ = {};
    mediaCheck_.abandon();
    player_.close();
    video_ = {};
    marks_.clear();
    videoProblem_.reset();
}

void Booth::failVideo(const Problem& problem) {
    // A player that fails has closed, so the sitting must not play again.
    const Video video = video_;
    closeVideo();
    video_ = video;
    videoProblem_ = problem;
    emit changed();
}

void Booth::beginSittingWhenReady() {
    if (!player_.isOpen() || !take_.valid() || take_.wait_for(Time::zero()) != std::future_status::ready) {
        return;
    }
    Sitting::Task task{rater_, video_, study_->scheme, player_.duration(), study_->protocol.skipOutsideClips};
    try {
        task.earlier = take_.get();
    } catch (const std::exception& failure) {
        failVideo(problemOf(failure));
        return;
    }
    if (!study_->protocol.freeSpeed) {
        player_.setSpeed(1);
    }
    sitting_ = std::make_unique<Sitting>(std::move(task), static_cast<Transport&>(*this), *writer_, input_.latest());
    samples_ = input_.listen([sitting = sitting_.get()](const InputSample& sample) { sitting->sample(sample); });
    revisionTold_ = sitting_->revision();
    emit changed();
}

void Booth::tellDocument() {
    if (sitting_) {
        documentIsBehind_ =
            std::exchange(revisionTold_, sitting_->revision()) != sitting_->revision() || documentIsBehind_;
        // A reload analyses the whole study again, which must not compete with playback.
        if (sitting_->phase() != Sitting::Phase::Paused) {
            return;
        }
        const Video* selected = document_.selectedVideo();
        const Time position = sitting_->position();
        if (std::exchange(positionTold_, position) != position && selected != nullptr &&
            selected->name == video_.name) {
            document_.setPlayhead(position);
        }
    }
    if (documentIsBehind_ && !hasUnsaved()) {
        documentIsBehind_ = false;
        document_.reload();
    }
}

QString Booth::firstUnfinished() const {
    const auto found = std::ranges::find_if(playlist_, [this](const QString& name) { return progress(name) < 1; });
    return found == playlist_.end() ? playlist_.value(0) : *found;
}

bool Booth::takeChangedElsewhere() const {
    if (!sitting_ || !settled() || document_.busy()) {
        return false;
    }
    const auto ratedIn = [](const Frames& frames) {
        return std::ranges::count_if(frames, [](const Point& frame) { return !isMissing(frame); });
    };
    const Take* stored = study_->take(video_.name, rater_);
    return (stored == nullptr ? 0 : ratedIn(*stored->frames)) !=
           ratedIn(sitting_->take().frames(study_->scheme.rate, video_.duration));
}

} // namespace droll
