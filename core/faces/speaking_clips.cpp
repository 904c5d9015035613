#include "core/faces/speaking_clips.h"

#include "core/faces/expression.h"

#include <algorithm>
#include <cmath>

namespace droll {
namespace {

using namespace std::chrono_literals;

constexpr Time longestPause = 1500ms;
constexpr Time shortestClip = 1s;

/// A listener's mouth stays as it is while someone off screen asks a question. Too short a look cannot tell.
bool mouthRests(std::span<const SeenFace* const> faces, FrameRate rate) {
    constexpr double stillness = 0.012;
    std::vector<float> openings;
    for (const SeenFace* face : faces) {
        if (face != nullptr) {
            openings.push_back(ExpressionMeasures::of(face->landmarks).mouthOpening);
        }
    }
    if (openings.size() < std::max<std::size_t>(rate.framesIn(2), 4)) {
        return false;
    }
    std::ranges::sort(openings);
    double spread = 0;
    for (const float opening : openings) {
        spread += std::abs(opening - openings[openings.size() / 2]);
    }
    return spread / static_cast<double>(openings.size()) < stillness;
}

/// Adds a range that starts no earlier than the last one does.
void bridge(std::vector<TimeRange>& ranges, TimeRange next) {
    if (!ranges.empty() && next.start - ranges.back().end <= longestPause) {
        ranges.back().end = std::max(ranges.back().end, next.end);
    } else {
        ranges.push_back(next);
    }
}

} // namespace

std::vector<TimeRange> speakingClips(const std::vector<TimeRange>& voice, std::span<const SeenFace* const> subject,
                                     FrameRate rate, Time duration) {
    std::vector<TimeRange> clips;
    for (const TimeRange& stretch : voice) {
        const std::size_t first = rate.frameAt(stretch.start);
        const std::size_t end = rate.frameAt(stretch.end - 1us) + 1;
        if (subject.empty()) {
            bridge(clips, {rate.startOf(first), rate.startOf(end)});
            continue;
        }
        const std::size_t seenEnd = std::min(end, subject.size());
        if (first >= seenEnd || mouthRests(subject.subspan(first, seenEnd - first), rate)) {
            continue;
        }
        for (std::size_t frame = first; frame < seenEnd; ++frame) {
            if (subject[frame] != nullptr) {
                bridge(clips, {rate.startOf(frame), rate.startOf(frame + 1)});
            }
        }
    }
    if (!clips.empty()) {
        clips.back().end = std::min(clips.back().end, duration);
    }
    std::erase_if(clips, [](const TimeRange& clip) { return clip.length() < shortestClip; });
    return clips;
}

} // namespace droll
