#pragma once

#include "core/faces/face_colours.h"
#include "core/faces/face_models.h"
#include "core/faces/frame_pictures.h"
#include "core/model/dataset.h"

namespace droll {

/// A face that has no track yet.
struct Sighting {
    SeenFace face;
    FaceColours colours;
};

/// The faces in these frames, sorted by frame, whatever was scanned before. Faces are found from about a tenth of the
/// picture's height. `pictureSize` is the video's size on display. The job is told of each frame.
[[nodiscard]] std::vector<Sighting> scanFaces(const FaceModels& models, FramePictures& pictures, QSize pictureSize,
                                              Stretch frames, const Job& job = {});

/// The largest face in a photograph, with its landmarks in the photograph's pixels.
[[nodiscard]] std::optional<SeenFace> largestFaceIn(const FaceModels& models, const QImage& photograph);

} // namespace droll
