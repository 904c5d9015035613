#pragma once

#include "core/runs/job_files.h"
#include "core/runs/run_result.h"

// From a run's finished jobs to its result and its predictions.
namespace droll {

struct GatheredRun {
    RunResult result;
    /// By variant, laid out as Dataset::labels: the mean of the seeds. Missing for subjects that were never held out.
    std::vector<Series> predictions;
};

/// The variants' scores and predictions, with warnings of what has no score. `outcomes` has one for each fold job.
[[nodiscard]] GatheredRun gatherOutcomes(const TrainingRun& run, const Dataset& dataset,
                                         const std::vector<JobOutcome>& outcomes);
/// Scores the jobs' predictions and keeps the result in the run's folder. Throws Error if a job is unfinished.
[[nodiscard]] GatheredRun gatherRun(const TrainingRun& run, const Dataset& dataset);

/// Writes `predictions.csv`, and under partition on a MuSe package its submission files, `predictions_devel.csv` and
/// `predictions_test.csv`. Returns their paths.
QStringList writeRunFiles(const QString& folder, const TrainingRun& run, const Dataset& dataset,
                          const GatheredRun& gathered);

} // namespace droll
