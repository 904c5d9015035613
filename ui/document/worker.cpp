#include "ui/document/worker.h"

#include <atomic>

namespace droll {

Worker::Worker(QObject* parent) : QObject(parent) {
    pool_.setMaxThreadCount(1);
}

Worker::~Worker() {
    abandon();
    pool_.waitForDone();
}

void Worker::run(Task task, OnFailure onFailure) {
    const std::stop_token stop = stops_.emplace_back().get_token();
    if (stops_.size() == 1) {
        emit busyChanged(true);
    }
    pool_.start([this, task = std::move(task), onFailure = std::move(onFailure), stop, generation = generation_] {
        std::atomic<int> lastPercent = -1;
        const Job job{stop, [&](const QString& step, double done) {
                          if (const int percent = static_cast<int>(done * 100);
                              lastPercent.exchange(percent) != percent) {
                              QMetaObject::invokeMethod(this, [this, step, done] { emit progressed(step, done); });
                          }
                      }};
        Delivery delivery;
        try {
            job.checkCancelled();
            delivery = task(job);
        } catch (const Cancelled&) {
            delivery = nullptr;
        } catch (const std::exception& failure) {
            delivery = [onFailure, problem = problemOf(failure)] { onFailure(problem); };
        }
        QMetaObject::invokeMethod(this, [this, delivery = std::move(delivery), generation] {
            if (delivery && generation == generation_) {
                delivery();
            }
            stops_.pop_front();
            if (stops_.empty()) {
                emit busyChanged(false);
            }
        });
    });
}

void Worker::runInstead(Task task, OnFailure onFailure) {
    abandon();
    run(std::move(task), std::move(onFailure));
}

void Worker::cancel() {
    if (busy()) {
        stops_.front().request_stop();
    }
}

void Worker::abandon() {
    for (std::stop_source& stop : stops_) {
        stop.request_stop();
    }
    ++generation_;
}

void Worker::whenIdle(QObject* context, std::function<void()> action) {
    if (busy()) {
        connect(this, &Worker::busyChanged, context, std::move(action), Qt::SingleShotConnection);
    } else {
        action();
    }
}

} // namespace droll
