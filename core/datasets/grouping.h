#pragma once

#include "core/model/error.h"
#include "core/model/study.h"
#include "core/storage/study_file.h"

namespace droll {

/// Why training refuses the study's subjects until they are confirmed: they are guessed, and make one subject, or one
/// for each video. An outline of the study will do.
[[nodiscard]] std::optional<Problem> doubtfulGrouping(const Study& study);

/// Takes every guessed subject as right from now on.
void confirmSubjects(StudyFile& file);

} // namespace droll
