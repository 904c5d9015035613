#pragma once

#include "core/media/orientation.h"
#include "core/model/job.h"
#include "core/model/time.h"

#include <memory>
#include <optional>

struct AVFrame;

namespace droll {

class StreamDecoder;

/// One decoded frame of video. It never changes; copies share the pixels and may go to other threads.
/// A PictureScaler makes an image of it.
struct Picture {
    /// Until the next frame starts. The first frame may start after 0, and the last may end before the sound does.
    TimeRange time;
    QSize displaySize;
    Orientation orientation;
    std::shared_ptr<const AVFrame> frame;
    bool isLast = false;

    /// Whether it is still the one to show at a time after its start.
    [[nodiscard]] bool lastsUntil(Time later) const { return isLast || later < time.end; }
};

/// For a reader that looks at few of the frames.
struct PictureSampling {
    /// Gives the first time that will be asked for, from this one on. Frames that cover no such time may be left out.
    std::function<Time(Time)> nextWanted = {};
    bool oneThread = false; ///< Where other threads read other parts of the video.
};

/// The frames of a video, in order or by time. Use it on one thread at a time. Every call may throw Error, and throws
/// Cancelled once the job is stopped.
class PictureDecoder {
public:
    explicit PictureDecoder(const QString& path, const Job& job = {}, const PictureSampling& sampling = {});
    ~PictureDecoder();

    /// The frame that covers the time: the first frame for earlier times, the last for later ones.
    [[nodiscard]] Picture at(Time time);
    /// The frame after the one that was returned last, the first at the start; empty at the end.
    [[nodiscard]] std::optional<Picture> next();

private:
    [[nodiscard]] std::optional<Picture> decode();

    std::unique_ptr<StreamDecoder> stream_;
    std::optional<Picture> current_;
    /// Decoded ahead, because only a frame's successor tells when it ends.
    std::optional<Picture> following_;
};

} // namespace droll
