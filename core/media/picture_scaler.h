#pragma once

#include "core/media/picture_decoder.h"

#include <QImage>

struct SwsContext;

namespace droll {

/// Makes images of pictures, the right way up and with the video's own colour matrix and range. It keeps its tables
/// from call to call, so use one for many pictures, on one thread at a time.
class PictureScaler {
public:
    PictureScaler() = default;
    PictureScaler(const PictureScaler&) = delete;
    PictureScaler& operator=(const PictureScaler&) = delete;
    ~PictureScaler();

    /// In Format_RGB32, stretched to exactly this size, which is not empty. Throws Error.
    [[nodiscard]] QImage toImage(const Picture& picture, QSize size);
    [[nodiscard]] QImage toImage(const Picture& picture) { return toImage(picture, picture.displaySize); }

private:
    struct Conversion {
        QSize from;
        QSize to;
        int pixelFormat = 0;
        int matrix = 0;
        bool fullRange = false;

        bool operator==(const Conversion&) const = default;
    };

    void prepare(const Conversion& conversion);

    Conversion prepared_;
    SwsContext* context_ = nullptr;
};

} // namespace droll
