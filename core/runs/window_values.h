#pragma once

#include "core/model/dataset.h"
#include "core/model/predictions.h"

// Values laid out as Dataset::labels, on their way out. Windows whose value is missing get no row.
namespace droll {

/// For a task with one target.
[[nodiscard]] Predictions predictionsOf(const Dataset& dataset, const Series& values, const QString& model);

/// `video,start,end,prediction`, or for perception a column per trait in place of the last.
void writeWindowValues(const QString& path, const Dataset& dataset, const Series& values);

/// One partition of a MuSe package, as its challenge takes it.
void writeSubmission(const QString& path, const Dataset& dataset, const Series& values, Dataset::Partition partition);

} // namespace droll
