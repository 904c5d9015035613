#include "core/features/study_media.h"

#include "core/formats/video_names.h"
#include "core/storage/load.h"

#include <algorithm>

namespace droll {
namespace {

MediaInfo probeOwnMedia(const Video& video, const Job& job) {
    requireOwnMedia(video);
    return probeMedia(video.mediaPath, {job.stop});
}

} // namespace

FeatureStudy::FeatureStudy(const QString& path)
    : file(StudyFile::open(path, Access::Read)), study(loadOutline(file)), store(path) {}

std::vector<const Video*> FeatureStudy::videos(const QStringList& names) const {
    if (study.videos.empty()) {
        throw Error(Tr::tr("The study has no videos."), Tr::tr("Add videos first."), file.path());
    }
    std::vector<const Video*> chosen;
    const QStringList known = study.videoNames();
    for (const QString& name : names.isEmpty() ? known : names) {
        const Video* video = &study.requireVideo(names.isEmpty() ? name : videoNameFor(name, known));
        if (std::ranges::find(chosen, video) == chosen.end()) {
            chosen.push_back(video);
        }
    }
    return chosen;
}

StudyMedia::StudyMedia(const Study& study, const Video& video, const Job& job)
    : video(&video), source(featureSourceOf(study, video)), info(probeOwnMedia(video, job)),
      frames(framesBefore(video.duration.value_or(info.duration), source.rate)) {}

void StudyMedia::requireSound() const {
    if (!info.hasSound) {
        throw Error(Tr::tr("The media file has no sound."), Tr::tr("Add a file with sound, if there is one."));
    }
}

void StudyMedia::requirePicture() const {
    if (!info.hasPicture) {
        throw Error(Tr::tr("The media file has no picture."), Tr::tr("Add a file with a picture, if there is one."));
    }
}

std::size_t framesBefore(Time end, FrameRate rate) {
    return end > Time::zero() ? rate.frameAt(end - Time(1)) + 1 : 0;
}

} // namespace droll
