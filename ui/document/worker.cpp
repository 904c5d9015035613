#include "ui/document/worker.h"

#include <atomic>

namespace droll {

Worker::Worker(QObject* parent) : QObject(parent) {
    pool_.setMaxThreadCount(1);
}

Worker::~Worker() {
    stop_.request_stop();
    pool_.waitForDone();
}

void Worker::run(Task task, OnFailure onFailure) {
    if (++pending_ == 1) {
        emit busyChanged(true);
    }
    pool_.start([this, task = std::move(task), onFailure = std::move(onFailure), stop = stop_.get_token(),
                 generation = generation_] {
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
            if (--pending_ == 0) {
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
    std::exchange(stop_, {}).request_stop();
}

void Worker::abandon() {
    cancel();
    ++generation_;
}

} // namespace droll
