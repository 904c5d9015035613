#pragma once

#include "core/encoders/pretrained_model.h"
#include "core/model/features.h"

#include <QImage>

#include <span>

namespace droll {

enum class ImageFraming : std::uint8_t {
    AsTrained, ///< Most models cut off the edges.
    Whole,     ///< Stretched to the model's size, as DeepSpectrum does.
};

/// ViT, CLIP's image encoder, ResNet, DenseNet, or a TorchScript file that takes [1, 3, height, width].
/// Any thread may use it.
class ImageEncoder {
public:
    /// Downloads what is missing, with progress. Throws Error, also if the model takes no images.
    explicit ImageEncoder(const PretrainedModel& model, const EncoderOptions& options = {}, const Job& job = {});
    ~ImageEncoder();

    [[nodiscard]] std::size_t width() const;
    /// One row for each image, of any size and format, after the model's own resizing, cropping and normalisation.
    /// A null image gives a missing row. Images run side by side, so give a dozen or more at once.
    [[nodiscard]] FeatureMatrix encode(std::span<const QImage> images, const Job& job = {},
                                       ImageFraming framing = ImageFraming::AsTrained) const;

private:
    struct State;
    std::unique_ptr<const State> state_;
};

} // namespace droll
