#pragma once

// For the sources of core/media alone.

#include "core/model/time.h"

#include <QString>

#include <memory>
#include <new>

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libswresample/swresample.h>
#include <libswscale/swscale.h>
}

namespace droll::ffmpeg {

struct Release {
    void operator()(AVCodecContext* codec) const { avcodec_free_context(&codec); }
    void operator()(AVFrame* frame) const { av_frame_free(&frame); }
    void operator()(AVPacket* packet) const { av_packet_free(&packet); }
    void operator()(SwrContext* resampler) const { swr_free(&resampler); }
};

template <class T>
using Owned = std::unique_ptr<T, Release>;

/// Takes what one of FFmpeg's allocators returned.
template <class T>
[[nodiscard]] Owned<T> own(T* allocated) {
    if (allocated == nullptr) {
        throw std::bad_alloc();
    }
    return Owned<T>(allocated);
}

/// The time base of Time.
inline constexpr AVRational microseconds{1, 1000000};

/// Keeps FFmpeg from printing.
void silence();
[[nodiscard]] QString errorText(int code);
/// The address of a local file. Without the prefix, FFmpeg would take a name such as "rtp:1.mp4" for a protocol.
[[nodiscard]] QByteArray fileUrl(const QString& path);

} // namespace droll::ffmpeg
