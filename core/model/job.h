#pragma once

#include <QString>

#include <cstddef>
#include <exception>
#include <functional>
#include <stop_token>

namespace droll {

/// Thrown by Job::checkCancelled. It is no failure: the edges say nothing about it.
class Cancelled : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

/// What a blocking task knows of its caller. The default one is never cancelled and reports nowhere.
struct Job {
    std::stop_token stop = {};
    /// Gets the step's name and how much of it is done, 0..1. It may be called from any thread, also from two at once.
    std::function<void(const QString& step, double done)> onProgress = {};

    void checkCancelled() const;
    /// Reports progress, and throws Cancelled if the caller asked to stop.
    void progress(const QString& step, double done) const;
};

/// Calls work(0) … work(count − 1) on all cores. If calls throw, the exception of the lowest index is rethrown, so that
/// an error does not depend on timing.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work);

} // namespace droll
