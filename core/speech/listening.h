#pragma once

#include "core/speech/speech_model.h"

namespace droll::speech {

/// The row holds a log probability per symbol, and is valid during the call.
using OnStep = std::function<void(std::int64_t step, std::span<const float> row)>;

/// Runs the model over a sound of any length, in overlapping chunks, and gives each step once and in order. Long
/// silences are left out. It reports its progress under `activity`.
void listen(SpeechAudio& audio, const SpeechModel& model, const OnStep& onStep, const Job& job,
            const QString& activity);

} // namespace droll::speech
