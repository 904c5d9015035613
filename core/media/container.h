#pragma once

#include "core/media/ffmpeg.h"
#include "core/model/job.h"

#include <optional>

namespace droll {

/// An open media file, read packet by packet. It alone turns time stamps into media time. For core/media's sources.
class Container {
public:
    /// Throws Error. Reading throws Cancelled once the job is stopped.
    Container(const QString& path, Job job);

    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] const Job& job() const { return job_; }
    /// The stream that Droll plays, or null. Cover art is no picture.
    [[nodiscard]] AVStream* picture() const { return picture_; }
    [[nodiscard]] AVStream* sound() const { return sound_; }
    [[nodiscard]] AVStream& streamOf(const AVPacket& packet) const { return *format_->streams[packet.stream_index]; }
    /// What the header claims, which may be wrong.
    [[nodiscard]] std::optional<Time> declaredDuration() const;

    /// Empty for AV_NOPTS_VALUE and for a stamp that is too wild to be true.
    [[nodiscard]] std::optional<Time> mediaTime(std::int64_t stamp, const AVStream& stream) const;
    /// How long a packet or frame lasts, given its own `duration` field, which may be 0.
    [[nodiscard]] Time lengthOf(std::int64_t duration, AVStream& stream) const;

    /// Goes to a place near the time: before it if the container has an index, on either side if not.
    [[nodiscard]] bool seekNear(Time time, const AVStream& stream);
    /// Goes to a share of the file's bytes, 0..1. Only MPEG streams can be read from any byte; others return false.
    [[nodiscard]] bool seekToShare(double share);
    /// The next packet of picture() or sound(), valid until the next call; null at the end. Damaged stretches are
    /// skipped. Throws Error if the drive fails.
    [[nodiscard]] const AVPacket* read();

private:
    struct Close {
        void operator()(AVFormatContext* format) const { avformat_close_input(&format); }
    };

    void chooseStreams();

    QString path_;
    Job job_;
    std::unique_ptr<AVFormatContext, Close> format_;
    ffmpeg::Owned<AVPacket> packet_ = ffmpeg::own(av_packet_alloc());
    AVStream* picture_ = nullptr;
    AVStream* sound_ = nullptr;
    Time origin_{};
};

} // namespace droll
