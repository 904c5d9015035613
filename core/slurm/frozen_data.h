#pragma once

#include "core/runs/training_run.h"

// A run's data, frozen in its folder. Jobs that start hours later read this, and neither the study nor a package.
namespace droll {

/// Runs that one freezer serves share the disk space of equal features, where the file system has hard links.
class DataFreezer {
public:
    /// Writes nothing if the run's data are there and whole. Throws Error.
    void freeze(const TrainingRun& run, const Dataset& dataset);

private:
    void freezeModality(const Dataset& dataset, std::size_t modality, const QString& path);

    std::map<QByteArray, QString> written_; ///< The files of features, by a hash of their values.
};

/// Empty if they are absent or damaged. The features are mapped.
[[nodiscard]] std::optional<Dataset> frozenDataOf(const TrainingRun& run);
void removeFrozenData(const TrainingRun& run);

} // namespace droll
