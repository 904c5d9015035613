#pragma once

#include "core/runs/learn_process.h"
#include "ui/document/document.h"

#include <QElapsedTimer>

namespace droll {

/// Guesses from the latest half of a task's progress how long the rest takes. A resumed task leaps at first.
class TimeLeft {
public:
    /// `now` is on any steady clock. Progress that falls back begins a new step.
    void note(Time now, double done);
    /// Empty until the pace is known.
    [[nodiscard]] std::optional<Time> estimate() const;

private:
    std::vector<std::pair<Time, double>> marks_;
};

/// The one queue of what droll-learn does for the open study, apart from the document's edits and analyses. Closing the
/// study ends it all. Use it from the GUI thread.
class Learner : public QObject {
    Q_OBJECT

public:
    struct Work {
        QString title; ///< Such as "Extracting face". Work of a title that is in the queue already is not added.
        /// Runs on the worker, and hands both arguments to runLearn. Run again, it resumes.
        std::function<Worker::Delivery(const Job&, const OnLearnEvent&)> task;
    };

    /// The document outlives it.
    explicit Learner(Document& document, QObject* parent = nullptr);

    /// The document is read again when the work ends, however it ends.
    void start(Work work);
    /// One command. Without `then`, its warnings become a notice.
    void start(const QString& title, const QStringList& arguments, std::function<void(const LearnOutcome&)> then = {});
    /// Stops the first work in the queue. What waits behind it still runs.
    void cancel();
    /// Stops and forgets all work.
    void clear();
    /// While held, no work runs. What was running starts again afterwards.
    void setHeld(bool held);

    /// The running work first.
    [[nodiscard]] const std::deque<Work>& queue() const { return queue_; }
    [[nodiscard]] bool busy() const { return !queue_.empty(); }
    [[nodiscard]] bool held() const { return held_; }

signals:
    /// The queue, or whether it is held.
    void changed();
    void progressed(const QString& step, double done, std::optional<droll::Time> left);
    /// An event of the running command.
    void reported(const QString& name, const QJsonObject& fields);
    /// The work failed, or without a problem was cancelled. Starting it again resumes it.
    void interrupted(const droll::Learner::Work& work, const std::optional<droll::Problem>& problem);
    /// After any work, however it ended: features and runs on disk may be others now.
    void ended();

private:
    enum class State : std::uint8_t { Idle, Running, Cancelling, Done };

    void runNext();
    void finish();

    Document& document_;
    std::deque<Work> queue_;
    State state_ = State::Idle;
    std::optional<Problem> failure_;
    bool held_ = false;
    QElapsedTimer clock_;
    TimeLeft timeLeft_;
    Worker worker_;
};

} // namespace droll
