#pragma once

#include "core/model/predictions.h"
#include "core/storage/study_file.h"

#include <optional>

// The tables `models` and `predictions`. A stored row is little-endian: int64 start and int64 end in microseconds, then
// a float64.
namespace droll {

struct StoredModel {
    QString name;
    QString task;
    QByteArray revision; ///< Differs whenever the stored predictions do, or the subjects of their videos.
    QString source = {}; ///< As in Predictions.

    bool operator==(const StoredModel&) const = default;
};

/// Sorted bytewise by name, then task. It reads no predictions, so it is quick at any size.
[[nodiscard]] std::vector<StoredModel> storedModels(const StudyFile& file);
[[nodiscard]] std::optional<StoredModel> storedModel(const StudyFile& file, const QString& model, const QString& task);
/// Throws Error if there are none, or if they are damaged.
[[nodiscard]] Predictions loadPredictions(const StudyFile& file, const QString& model, const QString& task);

/// Replaces all that the model had for this task, atomically. Their videos are in the study.
void putPredictions(StudyFile& file, const Predictions& predictions);
void removePredictions(StudyFile& file, const QString& model, const QString& task);

} // namespace droll
