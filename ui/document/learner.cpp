#include "ui/document/learner.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace droll {

void TimeLeft::note(Time now, double done) {
    if (!marks_.empty() && done < marks_.back().second) {
        marks_.clear();
    }
    marks_.emplace_back(now, done);
}

std::optional<Time> TimeLeft::estimate() const {
    if (marks_.size() < 3) {
        return std::nullopt;
    }
    const auto [then, doneThen] = marks_[(marks_.size() - 1) / 2];
    const auto [now, done] = marks_.back();
    if (now - then < 1s || done <= doneThen) {
        return std::nullopt;
    }
    return fromSeconds(toSeconds(now - then) * (1 - done) / (done - doneThen));
}

Learner::Learner(Document& document, QObject* parent) : QObject(parent), document_(document) {
    clock_.start();
    connect(&document, &Document::aboutToClose, this, &Learner::clear);
    connect(&worker_, &Worker::progressed, this, [this](const QString& step, double done) {
        if (state_ == State::Running) {
            timeLeft_.note(std::chrono::milliseconds(clock_.elapsed()), done);
            emit progressed(step, done, timeLeft_.estimate());
        }
    });
    connect(&worker_, &Worker::busyChanged, this, [this](bool busy) {
        if (!busy) {
            finish();
        }
    });
}

void Learner::start(Work work) {
    if (std::ranges::count(queue_, work.title, &Work::title) == 0) {
        queue_.push_back(std::move(work));
        runNext();
        emit changed();
    }
}

void Learner::start(const QString& title, const QStringList& arguments, std::function<void(const LearnOutcome&)> then) {
    start({title, [this, arguments, then = std::move(then)](const Job& job, const OnLearnEvent& onEvent) {
               return [this, then, outcome = runLearn(arguments, job, onEvent)] {
                   then ? then(outcome) : document_.notice({}, outcome.warnings);
               };
           }});
}

void Learner::cancel() {
    if (queue_.empty() || state_ == State::Done) {
        return;
    }
    state_ = State::Cancelling;
    worker_.busy() ? worker_.cancel() : finish();
}

void Learner::clear() {
    worker_.abandon();
    queue_.clear();
    state_ = State::Idle;
    emit changed();
}

void Learner::setHeld(bool held) {
    if (std::exchange(held_, held) != held) {
        held ? worker_.cancel() : runNext();
        emit changed();
    }
}

void Learner::runNext() {
    if (queue_.empty() || held_ || worker_.busy()) {
        return;
    }
    state_ = State::Running;
    failure_.reset();
    timeLeft_ = {};
    const OnLearnEvent onEvent = [this](const QString& name, const QJsonObject& fields) {
        QMetaObject::invokeMethod(this, [this, name, fields] {
            if (state_ == State::Running) {
                emit reported(name, fields);
            }
        });
    };
    worker_.run(
        [this, onEvent, task = queue_.front().task](const Job& job) -> Worker::Delivery {
            return [this, delivery = task(job, onEvent)] {
                state_ = State::Done;
                if (delivery) {
                    delivery();
                }
            };
        },
        [this](const Problem& problem) {
            state_ = State::Done;
            failure_ = problem;
        });
}

void Learner::finish() {
    // Work that stopped while still Running was held, and keeps its place.
    const State state = std::exchange(state_, State::Idle);
    if (!queue_.empty() && (state == State::Done || state == State::Cancelling)) {
        const Work work = std::move(queue_.front());
        queue_.pop_front();
        if (failure_ || state == State::Cancelling) {
            emit interrupted(work, std::exchange(failure_, std::nullopt));
        }
    }
    if (state != State::Idle) {
        document_.reload();
        emit ended();
    }
    runNext();
    emit changed();
}

} // namespace droll
