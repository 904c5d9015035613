#pragma once

#include "core/storage/study_file.h"
#include "core/tasks/export_study.h"

namespace droll {

/// A file for each video that has a transcript, all or none. The format is one of transcriptFormats().
ExportSummary exportTranscripts(const StudyFile& file, const ExportRequest& request, const Job& job = {});

/// For commands that need transcripts in a study that has none.
[[nodiscard]] Error noTranscripts(const StudyFile& file);

} // namespace droll
