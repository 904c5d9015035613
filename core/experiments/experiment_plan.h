#pragma once

#include "core/experiments/experiment.h"
#include "core/runs/training_run.h"

namespace droll {

struct ExperimentRequest {
    /// The source, the folder for runs and how to load; its settings are ignored.
    RunRequest runs;
    /// By the name that the experiment uses: the feature set to take for it. It wins over the experiment's aliases.
    std::map<QString, QString> features = {};
};

/// An experiment, matched with data.
struct ExperimentPlan {
    struct Row {
        /// As in Experiment::Row, indices of `runs`. Empty if the data lack what the row needs.
        std::vector<std::vector<std::size_t>> parts;
        QStringList notes; ///< Sentences on what it lacks, or takes in place of what it names.
    };

    std::vector<TrainingRun> runs;      ///< No two are equal.
    std::vector<std::vector<Row>> rows; ///< By table.
    Warnings warnings;
    /// By run, for a study: its data as they were planned, since people go on working in it. The features are mapped
    /// files. Empty for a package, whose features may all lie in memory.
    std::vector<Dataset> studyData;

    /// Throws Error if a package has changed since.
    [[nodiscard]] Dataset datasetOf(std::size_t run, const Job& job = {}) const;
};

/// Loads the data of every run and makes its folder, so whatever is wrong with either shows before anything trains.
/// Throws Error then, and if the data suit no row at all.
[[nodiscard]] ExperimentPlan planExperiment(const Experiment& experiment, const ExperimentRequest& request,
                                            const Job& job = {});

} // namespace droll
