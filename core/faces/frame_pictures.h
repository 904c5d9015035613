#pragma once

#include "core/media/picture_scaler.h"
#include "core/model/face_tracks.h"

namespace droll {

/// The picture at the middle of each frame of a study, the right way up. Reading forwards is fastest. Use it on one
/// thread at a time. Every call may throw Error, and throws Cancelled once the job is stopped.
class FramePictures {
public:
    /// `oneThread` leaves the other cores to other readers.
    FramePictures(const QString& path, FrameRate rate, const Job& job, bool oneThread = false);

    /// In Format_RGB32, scaled to `size` unless that is empty. Null for a frame that ends before the first picture or
    /// starts after the last, as where the sound is the longer.
    [[nodiscard]] QImage at(std::size_t frame, QSize size = {});

private:
    FrameRate rate_;
    PictureDecoder decoder_;
    PictureScaler scaler_;
};

} // namespace droll
