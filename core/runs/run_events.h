#pragma once

#include "core/model/series.h"
#include "core/runs/training_run.h"

// What `droll train` tells the window while it works, through runLearn's OnLearnEvent.
namespace droll {

/// Comes first, with {"folder": …} for readRun.
inline constexpr const char* runPlannedEvent = "run";
/// With the fields of EpochReport::toJson.
inline constexpr const char* epochEvent = "epoch";
/// A job's files are complete: {"job": index}.
inline constexpr const char* jobDoneEvent = "job";

/// One point of a learning curve. The points of one curve share `job`, `member` and `candidate`.
struct EpochReport {
    std::size_t job = 0; ///< Of TrainingRun::jobs.
    QString fold = {};
    int seed = 0;
    QString member = {};         ///< Which network, where a job trains several: in late fusion, the feature set.
    int candidate = 0;           ///< Of RunSettings::candidates().
    int epoch = 0;               ///< From 1.
    double loss = missing;       ///< The mean over the training windows.
    double validation = missing; ///< AUC, or Pearson's r for a trait. Missing without validation.

    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] static EpochReport fromJson(const QJsonObject& json);
};

/// The curves of the finished jobs, with the chosen candidate of each member. It reads no weights.
[[nodiscard]] std::vector<EpochReport> readCurves(const TrainingRun& run);

} // namespace droll
