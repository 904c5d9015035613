#pragma once

#include "core/acoustics/speech_audio.h"

#include <QStringList>

// The set `acoustic`: the extended Geneva Minimalistic Acoustic Parameter Set (Eyben et al. 2015).
namespace droll {

inline constexpr std::size_t acousticWidth = 88;
inline constexpr Time acousticWindow = std::chrono::seconds(2);

/// With the names and in the order of openSMILE's eGeMAPSv02.
[[nodiscard]] QStringList acousticColumns();

/// The row is valid during the call.
using OnAcousticRow = std::function<void(std::size_t frame, std::span<const float> row)>;

/// Gives the parameters of windowAround() each of the frames 0..audio.frameCount()−1, in order, on the calling thread.
/// A parameter that is undefined in a window is NaN, as pitch is without voicing, and digital silence is all NaN.
/// It works on all cores, and reports its progress.
void extractAcoustic(SpeechAudio& audio, FrameRate frames, const OnAcousticRow& onRow, const Job& job = {});

} // namespace droll
