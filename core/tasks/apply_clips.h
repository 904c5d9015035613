#pragma once

#include "core/model/text.h"
#include "core/model/time.h"
#include "core/storage/study_file.h"

#include <map>
#include <vector>

namespace droll {

/// Gives proposed clips to the videos that have none, or with `replace` to all for which there are any. It is atomic,
/// and passes over videos that have left the study. Returns the videos that kept their own.
QStringList applyClips(StudyFile& file, const std::map<QString, std::vector<TimeRange>, Bytewise>& clips, bool replace);

} // namespace droll
