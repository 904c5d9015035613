#pragma once

#include "core/media/container.h"
#include "core/media/picture_decoder.h"

#include <deque>

namespace droll {

struct DecodedFrame {
    std::shared_ptr<AVFrame> data;
    TimeRange time; ///< By the frame's own stamp and length.
};

/// Decodes the picture or the sound of a file. Each has a container of its own, so that neither waits for the other
/// however the file is interleaved. For core/media's sources.
class StreamDecoder {
public:
    /// Throws Error if the file has no stream of this type, or there is no decoder for it.
    StreamDecoder(const QString& path, AVMediaType type, const Job& job, const PictureSampling& sampling = {});

    [[nodiscard]] const Container& container() const { return container_; }
    [[nodiscard]] AVStream& stream() const;

    /// Afterwards next() gives a cleanly decoded frame that starts at or before the time, or else the stream's first.
    void seekBefore(Time time);
    /// Empty at the end. Packets that cannot be decoded are skipped.
    [[nodiscard]] std::optional<DecodedFrame> next();

private:
    void skipOtherStream();
    void reset();
    [[nodiscard]] bool landsBefore(Time from, Time target);
    [[nodiscard]] const AVPacket* nextPacket();
    [[nodiscard]] bool isUnwanted(const AVPacket& packet);
    void send(const AVPacket* packet);

    Container container_;
    AVMediaType type_;
    ffmpeg::Owned<AVCodecContext> codec_;
    std::optional<DecodedFrame> held_;
    /// Where a frame with no stamp begins; unknown just after a seek.
    std::optional<Time> expected_ = Time::zero();
    bool draining_ = false;
    std::function<Time(Time)> nextWanted_;
    /// Of the last few packets, in the order of decoding.
    std::deque<Time> recentStarts_;
};

} // namespace droll
