#pragma once

#include "core/runs/fitted.h"
#include "core/runs/training_run.h"

namespace droll {

/// A model trained on all subjects, with all that it takes to apply it: core/learning/apply.h does that.
/// Its file holds numbers and text only, so reading one runs no code.
struct SavedModel {
    QString name;
    RunSettings settings; ///< Resolved, so `settings.task` is what it predicts.
    QStringList targets;
    QStringList subjects = {}; ///< Those that it learned from.
    std::vector<FeatureKind> modalities;
    FrameRate rate;
    Time windowLength{};
    Time windowStep{};
    bool simulated = false; ///< Whether it learned from simulated data.
    QString version;
    std::vector<FittedModel> fitted; ///< By target.

    /// A recipe that cuts windows as the model saw them.
    [[nodiscard]] Recipe windows() const;
    /// Throws Error, naming the cause, unless these are the features that it was trained on.
    void requireFeatures(const std::vector<FeatureKind>& kinds, FrameRate kindsRate) const;
};

/// From the run's jobs of kind Everyone. Throws Error if one is unfinished.
[[nodiscard]] SavedModel savedModelOf(const TrainingRun& run, const Dataset& dataset);
void writeSavedModel(const QString& path, const SavedModel& model);
/// Throws Error for another kind of file, a damaged one or a newer format.
[[nodiscard]] SavedModel readSavedModel(const QString& path);

} // namespace droll
