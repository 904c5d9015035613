#pragma once

#include "core/learning/train.h"
#include "core/runs/gather.h"
#include "tests/support/simulated_package.h"
#include "tests/support/testing.h"

namespace droll::testing {

/// A model that is small enough to train in a moment on a simulated package, under partition and with one seed.
/// `changes` are fields of RunSettings::toJson.
[[nodiscard]] RunSettings smallSettings(const QString& model, const QJsonObject& changes = {});

[[nodiscard]] Dataset loadFor(const QString& source, const RunSettings& settings);

/// A run that is planned in a folder of its own.
struct SmallRun {
    SmallRun(const QString& source, const RunSettings& settings);
    /// For a dataset that the test has changed.
    SmallRun(Dataset changed, const RunSettings& settings);

    /// Does the jobs that are left, and gathers them.
    GatheredRun finish(const TrainingOptions& options = {}) const;

    QTemporaryDir folder;
    Dataset dataset;
    TrainingRun run;
};

/// Whether they are the same numbers, and missing in the same places.
[[nodiscard]] bool sameValues(const Series& a, const Series& b);

/// Gives each feature value of the clip a new one.
void changeFeatures(Dataset::Clip& clip, const std::function<float(float)>& change);

} // namespace droll::testing
