#pragma once

#include "core/encoders/image_encoder.h"

#include <array>

namespace droll {

/// What a model's image processor does: resize with antialiasing, take the middle, and normalise.
struct ImagePreparation {
    QSize size = {224, 224};         ///< Of the result.
    QSize stretchedTo = size;        ///< Before the middle is taken, unless there is a shortSide.
    int shortSide = 0;               ///< If it is not 0, the picture keeps its shape and gets this shorter side.
    bool bicubic = false;            ///< Else bilinear.
    bool roundsMargin = false;       ///< Half an odd margin goes to the even number, as in torchvision, and not down.
    std::array<float, 3> gains = {}; ///< For red, green and blue in 0..255.
    std::array<float, 3> shifts = {};

    /// Throws Error.
    [[nodiscard]] static ImagePreparation of(const PretrainedModel& model, const Job& job);

    /// Fills [height, width, 3] from an image that is not null.
    void apply(const QImage& image, ImageFraming framing, float* result) const;
};

} // namespace droll
