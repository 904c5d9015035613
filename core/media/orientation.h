#pragma once

#include <QSize>

struct AVStream;

namespace droll {

/// How stored pictures are turned for display: first rows and columns swap, then the result is mirrored.
struct Orientation {
    bool transposed = false;
    bool mirroredX = false;
    bool mirroredY = false;

    /// From the stream's display matrix, to the nearest quarter turn.
    [[nodiscard]] static Orientation of(const AVStream& stream);
    bool operator==(const Orientation&) const = default;
};

/// The size in square pixels, the right way up. Non-square pixels are stretched, never squeezed.
[[nodiscard]] QSize displaySizeOf(QSize stored, double pixelAspect, Orientation orientation);

} // namespace droll
