#pragma once

#include "core/model/face_tracks.h"

#include <QImage>
#include <QTransform>

namespace droll {

/// The mean of the landmarks first..last.
[[nodiscard]] QPointF meanLandmark(const FaceLandmarks& landmarks, std::size_t first, std::size_t last);

/// From the face's own coordinates to the picture's. Their origin is between the eyes, x runs through the eyes to the
/// picture's right, y runs down the face, and the eyes are 1 apart.
[[nodiscard]] QTransform faceToPicture(const FaceLandmarks& landmarks);

/// In degrees. All are 0 for an upright face that looks into the camera.
struct HeadPose {
    double yaw = 0;   ///< Positive towards the picture's right.
    double pitch = 0; ///< Positive upwards.
    double roll = 0;  ///< Positive clockwise.
};

/// Fits an average head, so a person's own features give it a constant error of some degrees.
[[nodiscard]] HeadPose headPoseOf(const FaceLandmarks& landmarks);

/// The part of the image that `toImage` makes of `region`, at this size, in Format_ARGB32_Premultiplied. What lies
/// outside the image is transparent. `toImage` turns, shifts and scales evenly.
[[nodiscard]] QImage cutOut(const QImage& image, const QTransform& toImage, const QRectF& region, QSize size);

/// What an image model sees: the face upright, from the forehead to the chin, as a square in Format_RGB32.
/// `pictureSize` is the size that the landmarks refer to.
[[nodiscard]] QImage faceCrop(const QImage& image, const FaceLandmarks& landmarks, QSize pictureSize);

} // namespace droll
