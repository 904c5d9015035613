#pragma once

#include "core/formats/ratings.h"
#include "core/model/study.h"
#include "core/storage/passes.h"

namespace droll {

/// Stores an imported take. An axis for which it has no value stays as it was; where it only fills an axis that was
/// empty, it counts as added. `study` is the file's, from before the import.
ImportEffect storeTake(StudyFile& file, const ReadTake& take, const Study& study);

} // namespace droll
