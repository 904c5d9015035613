#include "core/tasks/export_transcripts.h"

#include "core/formats/file_names.h"
#include "core/storage/load.h"
#include "core/storage/stored_transcripts.h"
#include "core/tasks/export_folder.h"
#include "core/transcripts/captions.h"

namespace droll {

Error noTranscripts(const StudyFile& file) {
    return {Tr::tr("The study has no transcripts yet."), Tr::tr("Import some, or transcribe the videos."), file.path()};
}

ExportSummary exportTranscripts(const StudyFile& file, const ExportRequest& request, const Job& job) {
    const Transaction oneState(file, Access::Read);
    const auto revisions = transcriptRevisions(file);
    if (revisions.empty()) {
        throw noTranscripts(file);
    }
    ExportFolder folder(request.folder, request.format);
    for (double done = 0; const auto& [video, revision] : revisions) {
        job.progress(Tr::tr("Writing the export"), done++ / static_cast<double>(revisions.size()));
        folder.add(safeFileName(video) + '.' + request.format,
                   transcriptBytes(loadTranscript(file, video).value_or(Transcript()), request.format));
    }
    return {request.folder, folder.commit(), loadOutline(file).simulated};
}

} // namespace droll
