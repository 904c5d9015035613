#pragma once

#include "core/experiments/experiment_plan.h"
#include "core/runs/run_result.h"

namespace droll {

struct ExperimentResults {
    struct Row {
        VariantResult result = {}; ///< All missing where the data lack what the row needs.
        QStringList notes = {};    ///< Sentences that a reader of the table needs.
    };

    std::vector<std::vector<Row>> rows; ///< By table.
    bool simulated = false;
};

/// For sorting: a missing score is below every AUC and every r.
[[nodiscard]] inline double orderOfScore(double score) {
    return isMissing(score) ? -2 : score;
}

/// Scores the rows of a plan whose runs are finished, and writes each one's predictions and, for a MuSe package, its
/// submission files to `folder`/TABLE/NUMBER NAME. Throws Error if a job is unfinished or the data have changed.
[[nodiscard]] ExperimentResults gatherExperiment(const Experiment& experiment, const ExperimentPlan& plan,
                                                 const QString& folder, const Job& job = {});

} // namespace droll
