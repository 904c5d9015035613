#pragma once

#include "core/model/job.h"
#include "core/model/study.h"
#include "core/storage/study_file.h"

// Each of these is all or nothing.
namespace droll {

struct MediaAdded {
    std::vector<Video> videos; ///< Those that were added or given a file.
    Warnings warnings;
};

/// Adds media files, and those in folders. A file is the media of the video that has its name, or of a video whose
/// missing file had its content; any other becomes a new video.
MediaAdded addMedia(StudyFile& file, const QStringList& filesOrFolders, const Job& job = {});

/// Searches a folder for the videos that lack their media: by content, and by name for those that never had any.
MediaAdded locateMedia(StudyFile& file, const QString& folder, const Job& job = {});

/// Makes this file the video's media, whatever its name.
MediaAdded linkMedia(StudyFile& file, const QString& video, const QString& path, const Job& job = {});

} // namespace droll
