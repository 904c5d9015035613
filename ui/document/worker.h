#pragma once

#include "core/model/error.h"
#include "core/model/job.h"

#include <QObject>
#include <QThreadPool>

#include <deque>
#include <functional>

namespace droll {

/// Runs blocking tasks off the GUI thread, one after the other. Use it from the GUI thread.
class Worker : public QObject {
    Q_OBJECT

public:
    /// What a task hands back: it is called on the GUI thread, with whole values captured. May be empty.
    using Delivery = std::function<void()>;
    using Task = std::function<Delivery(const Job&)>;
    using OnFailure = std::function<void(const Problem&)>;

    explicit Worker(QObject* parent = nullptr);
    /// Cancels, and waits for the running task.
    ~Worker() override;

    /// A task that ends despite a cancel is still delivered, since it may have committed.
    void run(Task task, OnFailure onFailure);
    /// For tasks that only compute: cancels the earlier ones and drops their results.
    void runInstead(Task task, OnFailure onFailure);
    /// Asks the running task to stop. Those that wait behind it, which may be the user's edits, still run.
    void cancel();
    /// Stops all tasks so far, and delivers nothing of them.
    void abandon();
    /// Calls the action now if no task is under way, or else once none is.
    void whenIdle(QObject* context, std::function<void()> action);
    [[nodiscard]] bool busy() const { return !stops_.empty(); }

signals:
    void busyChanged(bool busy);
    /// At most once per percent.
    void progressed(const QString& step, double done);

private:
    std::deque<std::stop_source> stops_; ///< One for each task that is not yet delivered, the running one first.
    int generation_ = 0;
    QThreadPool pool_;
};

} // namespace droll
