#pragma once

#include "core/model/job.h"
#include "core/model/predictions.h"

namespace droll {

/// Past this, a file is refused. docs/predictions.md states it.
inline constexpr std::size_t mostPredictionRows = 10'000'000;

/// Reads a table of `video,start,end,prediction`, or a prediction file of the MuSe-Humor baseline. The model is named
/// after the file, and the task is left empty. Throws Error for a bad row, for two different predictions of one
/// stretch, and if no row has a prediction for one of `knownVideos`.
[[nodiscard]] Predictions readPredictions(const QString& path, const QStringList& knownVideos, const Job& job = {});

} // namespace droll
