#pragma once

#include "core/model/error.h"
#include "core/model/job.h"

#include <QObject>
#include <QThreadPool>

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
    /// Asks all tasks so far to stop.
    void cancel();
    /// Cancels, and delivers nothing of the tasks so far.
    void abandon();
    /// Blocks until every task has run. Their results are delivered later, as always.
    void wait() { pool_.waitForDone(); }
    [[nodiscard]] bool busy() const { return pending_ > 0; }

signals:
    void busyChanged(bool busy);
    /// At most once per percent.
    void progressed(const QString& step, double done);

private:
    std::stop_source stop_;
    int pending_ = 0;
    int generation_ = 0;
    QThreadPool pool_;
};

} // namespace droll
