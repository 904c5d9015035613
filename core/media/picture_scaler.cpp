#include "core/media/picture_scaler.h"

#include "core/media/ffmpeg.h"
#include "core/model/error.h"
#include "core/model/text.h"

#include <QTransform>

#include <array>

namespace droll {
namespace {

int colourMatrixOf(const AVFrame& frame) {
    if (frame.colorspace != AVCOL_SPC_UNSPECIFIED) {
        return frame.colorspace;
    }
    // What players assume of untagged video: BT.709 for high definition, BT.601 below.
    return frame.width >= 1280 || frame.height > 576 ? SWS_CS_ITU709 : SWS_CS_ITU601;
}

/// libswscale writes whole vectors, so it needs aligned rows with room at their ends.
QImage paddedImage(QSize size) {
    constexpr qsizetype alignment = 64;
    const qsizetype stride = (size.width() * 4 / alignment + 2) * alignment;
    auto* pixels = static_cast<uchar*>(av_malloc(static_cast<std::size_t>(stride * (size.height() + 1))));
    if (pixels == nullptr) {
        throw std::bad_alloc();
    }
    return {pixels, size.width(), size.height(), stride, QImage::Format_RGB32, av_free, pixels};
}

} // namespace

PictureScaler::~PictureScaler() {
    sws_freeContext(context_);
}

void PictureScaler::prepare(const Conversion& conversion) {
    sws_freeContext(context_);
    prepared_ = {};
    context_ = sws_getContext(conversion.from.width(), conversion.from.height(),
                              static_cast<AVPixelFormat>(conversion.pixelFormat), conversion.to.width(),
                              conversion.to.height(), AV_PIX_FMT_RGB32, SWS_BILINEAR, nullptr, nullptr, nullptr);
    if (context_ == nullptr) {
        throw Error(Tr::tr("The video's pictures are in a form that cannot be shown."),
                    Tr::tr("Convert it to MP4 with H.264 and AAC."));
    }
    constexpr int unchanged = 1 << 16;
    const int* coefficients = sws_getCoefficients(conversion.matrix);
    sws_setColorspaceDetails(context_, coefficients, conversion.fullRange ? 1 : 0, coefficients, 1, 0, unchanged,
                             unchanged);
    prepared_ = conversion;
}

QImage PictureScaler::toImage(const Picture& picture, QSize size) {
    const AVFrame& frame = *picture.frame;
    const Orientation orientation = picture.orientation;
    const Conversion conversion{{frame.width, frame.height},
                                orientation.transposed ? size.transposed() : size,
                                frame.format,
                                colourMatrixOf(frame),
                                frame.color_range == AVCOL_RANGE_JPEG};
    if (conversion != prepared_) {
        prepare(conversion);
    }
    QImage image = paddedImage(conversion.to);
    const std::array<std::uint8_t*, 4> planes{image.bits()};
    const std::array<int, 4> strides{static_cast<int>(image.bytesPerLine())};
    sws_scale(context_, frame.data, frame.linesize, 0, frame.height, planes.data(), strides.data());
    if (orientation.transposed) {
        // A quarter turn clockwise, for which Qt has a fast path, is a transposition mirrored in x.
        return image.transformed(QTransform().rotate(90)).mirrored(!orientation.mirroredX, orientation.mirroredY);
    }
    return std::move(image).mirrored(orientation.mirroredX, orientation.mirroredY);
}

} // namespace droll
