#pragma once

#include "core/analysis/result_table.h"
#include "core/runs/training_run.h"

namespace droll {

/// An AUC, or for a trait Pearson's r, averaged over the seeds.
struct NamedScore {
    QString name;
    double value = missing;
    QString reason = {}; ///< Why it is missing.
};

/// The scores of some held-out subjects.
struct RunScores {
    std::vector<NamedScore> subjects; ///< Empty for perception, where a subject has one value.
    std::vector<NamedScore> traits;   ///< Only for perception.
    // Over the subjects, or the traits, that have a score.
    double mean = missing;
    double deviation = missing; ///< With divisor n.
    double lowest = missing;
    double highest = missing;
    double aboveChance = missing; ///< A share, 0..1.
    /// The AUC of all their windows at once, or the mean r of the traits; then the mean of `pooledBySeed`.
    double pooled = missing;
    Series pooledBySeed;
};

/// One way to use what a run has trained: the model itself, a subset of late fusion's modalities, a voter of HMF-MD.
struct VariantResult {
    QString name;         ///< For late fusion its feature sets, as "egemaps + farl".
    QStringList features; ///< Those that it uses.
    /// Of all subjects under loso. Under partition those of test, or of devel where test's labels are withheld.
    RunScores scores;
    std::map<QString, RunScores> partitions; ///< "devel" and "test", under partition.
};

/// What a grid search chose for one network or SVM.
struct SearchChoice {
    QString fold;
    int seed = 0;
    QString member;
    SettingValues settings; ///< Only those that were searched.
    double validation = missing;
};

struct RunResult {
    /// The model itself comes first. Late fusion adds its smaller subsets by rising size, HMF-MD its three voters.
    std::vector<VariantResult> variants;
    QString scoredPartition;            ///< Which one VariantResult::scores is of. Empty under loso.
    std::map<QString, double> coverage; ///< By feature set: the share of frames that are not missing.
    qint64 parameters = 0;              ///< Learned in the first job.
    bool perception = false;
    bool simulated = false;
    std::vector<SearchChoice> choices;
    Warnings warnings;

    [[nodiscard]] const RunScores& scores() const { return variants.front().scores; }

    /// With `auc`, `mean_auc` and `pooled_auc` of the model itself at the top.
    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] static RunResult fromJson(const QJsonObject& json);
};

void writeResult(const TrainingRun& run, const RunResult& result);
/// Empty until the run has been gathered.
[[nodiscard]] std::optional<RunResult> readResult(const TrainingRun& run);

/// The summary and the subjects or traits, after Tables IV and VII of the Passau-SFCH paper, and the partitions.
[[nodiscard]] std::vector<ResultTable> resultTables(const RunResult& result);

} // namespace droll
