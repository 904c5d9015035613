#include "core/datasets/clip_frames.h"

namespace droll {

bool isUsed(const Study& study, const Video& video) {
    return video.name != study.protocol.practiceVideo &&
           !(video.clips.empty() && video.withoutClips == WithoutClips::LeaveOut);
}

std::vector<Stretch> clipFramesOf(const Video& video, Time length, FrameRate rate) {
    std::vector<Stretch> clips;
    for (const TimeRange& clip : video.clips.empty() ? std::vector{TimeRange{Time::zero(), length}} : video.clips) {
        const std::size_t first = rate.firstFrameCentredFrom(clip.start);
        const std::size_t past = rate.firstFrameCentredFrom(std::min(clip.end, video.duration.value_or(clip.end)));
        if (first < past) {
            clips.push_back({first, past - first});
        }
    }
    return clips;
}

} // namespace droll
