#pragma once

#include "core/media/media_writer.h"

#include <vector>

namespace droll::testing {

struct TestContainer {
    const char* name; ///< Of a file.
    QString pictureCodec;
    QString soundCodec;
    QString options;
    Time start{};

    [[nodiscard]] WriterSettings settings() const {
        return {.size = {320, 180},
                .keyFrameInterval = 40,
                .sampleRate = 48000,
                .start = start,
                .pictureCodec = pictureCodec,
                .soundCodec = soundCodec,
                .options = options};
    }
};

/// Every kind of file that labs have.
[[nodiscard]] inline std::vector<TestContainer> testContainers() {
    using namespace std::chrono_literals;
    return {
        {"plain.mp4", "libx264", "aac", ""},
        {"open-gop.mp4", "libx264", "aac", "bf=3:x264-params=open-gop=1"},
        {"fragments.mp4", "libx264", "aac", "movflags=frag_keyframe+delay_moov"},
        {"plain.mov", "mpeg4", "pcm_s16le", "bf=2"},
        {"offset.mkv", "libx264", "flac", "bf=2", 7s},
        {"plain.webm", "libvpx", "libopus", ""},
        {"streamed.webm", "libvpx", "libvorbis", "live=1"},
        {"camcorder.m2ts", "libx264", "ac3", "bf=2", 2800ms},
        {"broadcast.ts", "mpeg2video", "mp2", "bf=2", 2800ms},
        {"clock-wraps.ts", "libx264", "aac", "", 95440s},
        {"plain.mpg", "mpeg1video", "mp2", "bf=2"},
        {"plain.avi", "mpeg4", "pcm_s16le", ""},
        {"b-frames.avi", "mpeg4", "libmp3lame", "bf=2"},
        {"plain.wmv", "wmv2", "wmav2", ""},
    };
}

} // namespace droll::testing
