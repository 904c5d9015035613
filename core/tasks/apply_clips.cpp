#include "core/tasks/apply_clips.h"

#include "core/storage/edits.h"
#include "core/storage/load.h"

namespace droll {

QStringList applyClips(StudyFile& file, const std::map<QString, std::vector<TimeRange>, Bytewise>& clips,
                       bool replace) {
    const Study study = loadOutline(file);
    QStringList names;
    for (const auto& [video, ranges] : clips) {
        if (!ranges.empty() && study.video(video) != nullptr) {
            names.append(video);
        }
    }
    QStringList kept;
    editVideos(file, names, [&](Video& video) {
        const std::vector<TimeRange>& proposed = clips.at(video.name);
        if (replace || video.clips.empty()) {
            video.clips = proposed;
        } else if (video.clips != proposed) {
            kept.append(video.name);
        }
    });
    return kept;
}

} // namespace droll
