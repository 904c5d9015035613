#pragma once

#include "core/model/job.h"

#include <QStringList>

namespace droll {

/// Writes FOLDER/<video>.csv for each video that has rows: `start,end`, then the values, empty where missing. Returns
/// the paths. Throws Error.
QStringList exportFeatures(const QString& studyPath, const QString& set, const QString& folder, const Job& job = {});

} // namespace droll
