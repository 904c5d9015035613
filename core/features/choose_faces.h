#pragma once

#include "core/features/study_media.h"
#include "core/model/face_tracks.h"

namespace droll {

/// What to change in the choice of the subject's face, in this order. The default changes nothing.
struct FaceRequest {
    bool reset = false;
    QString embedder = {};
    std::optional<double> likeness = {};
    QString reference = {}; ///< A photograph of the subject. It needs an embedder.
    std::vector<FaceCorrection> corrections = {};
};

/// Gets a video's faces, and by frame the subject's or null.
using OnChosenFaces = std::function<void(const Video&, const FaceTracks&, const std::vector<const SeenFace*>& subject)>;

/// Finds the videos' faces unless they are stored, and changes each video's choice, wholly or not at all.
/// Returns what went wrong with the others. Throws Error for the embedder or the photograph.
[[nodiscard]] Warnings chooseFaces(const FeatureStudy& study, const std::vector<const Video*>& videos,
                                   const FaceRequest& request, const OnChosenFaces& onVideo, const Job& job = {});

} // namespace droll
