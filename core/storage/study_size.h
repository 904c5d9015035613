#pragma once

#include "core/storage/study_file.h"

namespace droll {

/// Throws Error if the study's takes, binned at this rate, would pass `times` the limits on frames. It bins none.
/// Call it before committing ratings that came from elsewhere.
void requireFewFrames(const StudyFile& file, FrameRate rate, std::size_t times = 1);

} // namespace droll
