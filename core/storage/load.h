#pragma once

#include "core/model/job.h"
#include "core/model/study.h"
#include "core/storage/study_file.h"

namespace droll {

/// The study without its takes. It reads no ratings, so it is quick at any size.
[[nodiscard]] Study loadOutline(const StudyFile& file);

/// The whole study, after checking the file for damage. Given an earlier state of the same file, it skips that check
/// and shares the frames of the takes that have not changed.
[[nodiscard]] Study loadStudy(const StudyFile& file, const Job& job = {}, const Study* earlier = nullptr);

/// The same, binned at another rate than the scheme's.
[[nodiscard]] Study loadStudyAt(const StudyFile& file, FrameRate rate, const Job& job = {});

} // namespace droll
