#pragma once

#include "core/runs/fitted.h"
#include "core/runs/run_events.h"

#include <QLockFile>

// What a job leaves in its run's folder: NAME.weights with all that it has learned, then NAME.outcome, which marks it
// as done.
namespace droll {

/// By output of a model, then by window. Late fusion has one per modality, HMF-MD one per voter, others one.
using ModelOutputs = std::vector<std::vector<float>>;

struct JobOutcome {
    FittedModel members; ///< Read back without their arrays.
    std::vector<EpochReport> curves;
    ModelOutputs outputs; ///< For the windows of the clips that the job predicts.
};

void writeJobFiles(const TrainingRun& run, std::size_t job, const JobOutcome& outcome);
/// Empty if the job is not done, or its file is damaged.
[[nodiscard]] std::optional<JobOutcome> readJobOutcome(const TrainingRun& run, std::size_t job);
/// Throws Error in that case.
[[nodiscard]] FittedModel readJobWeights(const TrainingRun& run, std::size_t job);
[[nodiscard]] Error unfinishedJob(const TrainingRun& run, std::size_t job);

/// Keeps other processes from one job. It lapses when its process dies.
class JobLock {
public:
    JobLock(const TrainingRun& run, std::size_t job);
    /// False if another process still holds it after this time. Throws Error if the folder cannot be written.
    [[nodiscard]] bool take(std::chrono::milliseconds wait = {});

private:
    QString folder_;
    QLockFile file_;
};

} // namespace droll
