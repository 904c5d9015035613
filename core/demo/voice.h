#pragma once

#include "core/demo/story.h"

#include <vector>

namespace droll::demo {

inline constexpr int voiceSampleRate = 16000;

/// The whole sound, in one channel: a soft murmur of vowels in time with the mouth, and chuckles after the jokes.
[[nodiscard]] std::vector<float> soundOf(const Conference& conference);

} // namespace droll::demo
