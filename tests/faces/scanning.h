#pragma once

#include "core/faces/face_tracker.h"
#include "core/media/probe.h"

namespace droll::testing {

[[nodiscard]] inline FaceTracks scanWhole(const FaceModels& models, const QString& path) {
    const MediaInfo info = probeMedia(path);
    const std::size_t frames = FrameRate().frameAt(info.duration - Time(1)) + 1;
    FramePictures pictures(path, {}, {});
    FaceTracker tracker({}, info.displaySize, frames);
    tracker.add(scanFaces(models, pictures, info.displaySize, {0, frames}));
    return tracker.finish();
}

/// By frame, how many faces there are.
[[nodiscard]] inline QString faceCounts(const FaceTracks& tracks) {
    QString counts;
    for (std::size_t frame = 0; frame < tracks.frames; ++frame) {
        counts += QString::number(tracks.in(frame).size());
    }
    return counts;
}

} // namespace droll::testing
