#pragma once

#include "core/model/job.h"
#include "core/storage/study_file.h"

#include <QStringList>

namespace droll {

struct TranscriptImport {
    QStringList paths;      ///< Files, and folders to any depth.
    QStringList tiers = {}; ///< Of TextGrid and ELAN files. By default those that look like speech.
    QString video = {};     ///< For a single file. By default the one that the file or its name gives.
};

struct TranscriptImportSummary {
    QStringList lines;
    Warnings warnings;
};

/// Stores a transcript for each file, in one commit. A file that cannot be used becomes a warning, or the Error if no
/// file can. A corrected transcript is replaced only if its video is named.
TranscriptImportSummary importTranscripts(StudyFile& file, const TranscriptImport& request, const Job& job = {});

} // namespace droll
