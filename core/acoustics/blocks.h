#pragma once

#include "core/acoustics/hops.h"

namespace droll::acoustics {

/// Long enough that the margins cost little, short enough for a few megabytes.
inline constexpr Time blockLength = std::chrono::seconds(60);

/// Samples with margins in which contours can settle. They start on a hop of the whole sound.
struct SoundBlock {
    std::int64_t start = 0;
    std::vector<float> samples;
};

/// Called in the blocks' order on the caller's thread, to hand on a block's result.
using DeliverBlock = std::function<void()>;

/// Measures the blocks 0..count−1 on all cores, with one per core in memory, and reports progress under `step`.
/// `rangeOf` says which stretch a block needs, and must not go back.
void measureBlocks(SpeechAudio& audio, std::size_t count, const std::function<TimeRange(std::size_t)>& rangeOf,
                   const std::function<DeliverBlock(std::size_t, const SoundBlock&)>& measure, const Job& job,
                   const QString& step);

} // namespace droll::acoustics
