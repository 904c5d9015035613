#pragma once

#include "core/datasets/feature_store.h"
#include "core/model/face_tracks.h"
#include "core/storage/study_file.h"

// The faces that were found lie with the features, and can be found again. What the researcher said of them cannot, so
// it is in the study.
namespace droll {

[[nodiscard]] FaceChoice loadFaceChoice(const StudyFile& file, const QString& video);
/// It makes the video's rows outdated in the sets that see the subject's face.
void putFaceChoice(StudyFile& file, const QString& video, const FaceChoice& choice);
/// Adds a click to the stored choice.
void correctFace(StudyFile& file, const QString& video, const FaceCorrection& correction);

/// The faces of the source's video. None if they were never looked for, or in other media, or at another rate, or if
/// their file is damaged. `source.inputs` is not looked at.
[[nodiscard]] std::optional<FaceTracks> readFaceTracks(const FeatureStore& store, const FeatureSource& source);
/// Throws Error.
void writeFaceTracks(const FeatureStore& store, const FeatureSource& source, const FaceTracks& tracks);

} // namespace droll
