#pragma once

#include "core/runs/run_events.h"

// Runs the jobs that planRun has listed. gatherRun then makes the result.
namespace droll {

/// How jobs are run. On a processor, none of it changes their numbers.
struct TrainingOptions {
    int threads = 0;        ///< 0 for one per core.
    QString device = "cpu"; ///< Or "cuda", or "cuda:1".
    /// Both may be called from any thread, also from two at once.
    std::function<void(const EpochReport&)> onEpoch = {};
    std::function<void(std::size_t job)> onJobDone = {};
};

/// Throws Error if this LibTorch or this computer does not have the device.
void requireDevice(const QString& device);

/// Does those of these jobs that are not done yet, side by side, and leaves their files in the run's folder.
/// It waits for a job that another process is doing. `dataset` is the one that the run was planned on.
void runJobs(const TrainingRun& run, const Dataset& dataset, const std::vector<std::size_t>& jobs,
             const TrainingOptions& options = {}, const Job& job = {});

} // namespace droll
