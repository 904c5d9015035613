#pragma once

#include "core/storage/study_file.h"

// From one format of the study file to the next. StudyFile calls these.
namespace droll {

/// Takes the tables from their present format to `version`, inside the caller's transaction.
void upgradeTables(StudyFile& file, int version);

/// Copies the study to a backup beside it, then brings it to the newest format in one commit. Of several programs that
/// call it at once, one does the work. After a failure or a kill the study is whole, in its old format.
void migrateStudy(StudyFile& file);

} // namespace droll
