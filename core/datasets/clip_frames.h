#pragma once

#include "core/model/dataset.h"
#include "core/model/study.h"

namespace droll {

/// Whether the video is neither left out nor for practice.
[[nodiscard]] bool isUsed(const Study& study, const Video& video);

/// The frames of each of the video's clips that has any. A video without clips is one clip of this length.
[[nodiscard]] std::vector<Stretch> clipFramesOf(const Video& video, Time length, FrameRate rate);

} // namespace droll
