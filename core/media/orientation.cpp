#include "core/media/orientation.h"

#include "core/media/ffmpeg.h"

#include <array>
#include <cmath>
#include <cstring>

namespace droll {

Orientation Orientation::of(const AVStream& stream) {
    std::array<std::int32_t, 9> matrix{};
    std::size_t size = 0;
    const std::uint8_t* data = av_stream_get_side_data(&stream, AV_PKT_DATA_DISPLAYMATRIX, &size);
    if (data == nullptr || size < sizeof matrix) {
        return {};
    }
    std::memcpy(matrix.data(), data, sizeof matrix);
    // libavutil/display.h: the stored point (p, q) is shown at (a p + c q, b p + d q).
    const double a = matrix[0];
    const double b = matrix[1];
    const double c = matrix[3];
    const double d = matrix[4];
    return std::abs(b) > std::abs(a) ? Orientation{true, c < 0, b < 0} : Orientation{false, a < 0, d < 0};
}

QSize displaySizeOf(QSize stored, double pixelAspect, Orientation orientation) {
    constexpr double wildestAspect = 8;
    QSize size = stored;
    if (pixelAspect > 1 && pixelAspect <= wildestAspect) {
        size.setWidth(qRound(stored.width() * pixelAspect));
    } else if (pixelAspect < 1 && pixelAspect >= 1 / wildestAspect) {
        size.setHeight(qRound(stored.height() / pixelAspect));
    }
    return orientation.transposed ? size.transposed() : size;
}

} // namespace droll
