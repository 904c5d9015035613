#pragma once

#include "core/model/face_tracks.h"

#include <QImage>

namespace droll {

/// The colours of someone's hair, face and collar on a coarse grid. Within one video, where light and clothes stay the
/// same, they tell most people apart with no model. They say nothing across videos.
class FaceColours {
public:
    /// The landmarks are in the image's pixels.
    [[nodiscard]] static FaceColours of(const QImage& image, const FaceLandmarks& landmarks);

    /// Makes this the mean of both.
    void add(const FaceColours& other);
    /// The mean difference in levels of 0..255, where both are within the picture.
    [[nodiscard]] double distanceTo(const FaceColours& other) const;

private:
    static constexpr int columns = 4;
    static constexpr int rows = 10;

    /// Sums of red, green and blue, and the weight of what was summed.
    std::array<std::array<float, 4>, std::size_t{columns}* rows> cells_ = {};
};

} // namespace droll
