#pragma once

#include "core/model/face_tracks.h"

namespace droll {

/// Where the subject seems to speak: the stretches of voice in which their face is on screen and their mouth moves,
/// joined across short pauses and widened to whole frames. `subject` is from subjectFaces(); if it is empty, the voice
/// alone decides. The clips are sorted, apart, and end by `duration`.
[[nodiscard]] std::vector<TimeRange> speakingClips(const std::vector<TimeRange>& voice,
                                                   std::span<const SeenFace* const> subject, FrameRate rate,
                                                   Time duration);

} // namespace droll
