#include "core/media/own_media.h"

#include "core/media/media_file.h"
#include "core/model/job.h"
#include "core/model/text.h"

namespace droll {

void requireOwnMedia(const Video& video) {
    if (video.mediaPath.isEmpty()) {
        throw Error(Tr::tr("The video has no media file."),
                    Tr::tr("Add its file, or locate the folder that it is in."));
    }
    if (!video.hasMedia()) {
        throw Error(Tr::tr("The media file is missing: %1.").arg(video.mediaPath),
                    Tr::tr("Connect its drive, or locate it where it is now. Adding it again does that too."));
    }
    if (!video.fingerprint.isEmpty() && fingerprintOf(video.mediaPath) != video.fingerprint) {
        throw Error(
            Tr::tr("The file %1 has changed since it was added.").arg(video.mediaPath),
            Tr::tr("Put the original back, or locate it. If this file is the right one, add it to the study again."));
    }
}

std::optional<Problem> attemptOn(const Video& video, const std::function<void()>& work) {
    try {
        work();
        return std::nullopt;
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& failure) {
        const Problem problem = problemOf(failure);
        const bool elsewhere = problem.place != video.mediaPath && problem.place != video.name;
        return Problem{Problem{problem.cause, {}, elsewhere ? problem.place : QString()}.text(), problem.remedy,
                       video.name};
    }
}

void attemptOn(const Video& video, Warnings& warnings, const std::function<void()>& work) {
    if (const std::optional<Problem> problem = attemptOn(video, work)) {
        warnings.push_back(*problem);
    }
}

} // namespace droll
