#pragma once

#include "core/model/job.h"

#include <memory>

namespace droll {

/// Makes one steady progress of many pieces of work, so that the time left can be estimated from it.
class WorkMeter {
public:
    explicit WorkMeter(Job job);

    /// A job whose own 0..1 counts for `weight`, whatever step it names. Make all before any of them reports.
    /// They may be used on any thread.
    [[nodiscard]] Job share(const QString& step, double weight);

private:
    struct State;
    std::shared_ptr<State> state_;
};

/// A job that reports its own 0..1 as from..to of the other's.
[[nodiscard]] Job partOfJob(const Job& job, double from, double to);

} // namespace droll
