#pragma once

#include "core/acoustics/speech_audio.h"

namespace droll {

/// Where someone speaks or laughs, in order: stretches that stand out from the background and have a pitch in places.
/// Pauses shorter than `longestPause` are bridged. Speakers are not told apart, and singing counts.
[[nodiscard]] std::vector<TimeRange> findVoiceActivity(SpeechAudio& audio, const Job& job = {},
                                                       Time longestPause = std::chrono::milliseconds(300));

/// The same without the need for a pitch, so whispers and noises count too.
[[nodiscard]] std::vector<TimeRange> findAudibleStretches(SpeechAudio& audio, const Job& job, Time longestPause);

} // namespace droll
