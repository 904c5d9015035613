#include "core/model/work_meter.h"

#include <algorithm>
#include <mutex>
#include <vector>

namespace droll {

struct WorkMeter::State {
    Job job;
    std::mutex mutex;
    std::vector<double> shares;
    double total = 0;
    double done = 0;
    double reported = -1;
};

WorkMeter::WorkMeter(Job job) : state_(std::make_shared<State>()) {
    state_->job = std::move(job);
}

Job WorkMeter::share(const QString& step, double weight) {
    state_->total += weight;
    state_->shares.push_back(0);
    return {state_->job.stop,
            [state = state_, index = state_->shares.size() - 1, step, weight](const QString&, double done) {
                constexpr double finestStep = 1e-4;
                const std::scoped_lock lock(state->mutex);
                const double gained = std::max(done - state->shares[index], 0.0);
                state->shares[index] += gained;
                state->done += gained * weight;
                const double whole = state->total > 0 ? std::min(state->done / state->total, 1.0) : 1;
                if (whole >= state->reported + finestStep) {
                    state->reported = whole;
                    state->job.progress(step, whole);
                }
            }};
}

Job partOfJob(const Job& job, double from, double to) {
    return {job.stop,
            [job, from, to](const QString& step, double done) { job.progress(step, from + done * (to - from)); }};
}

} // namespace droll
