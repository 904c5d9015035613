#pragma once

#include "core/acoustics/speech_audio.h"
#include "core/encoders/audio_encoder.h"

#include <functional>

namespace droll {

/// A model that says how likely each symbol is at each step of a sound, as CtcEncoder does.
struct SpeechModel {
    using Hear = std::function<std::vector<FeatureMatrix>(std::span<const float> samples,
                                                          std::span<const SampleWindow> windows, const Job& job)>;

    CtcAlphabet alphabet;
    std::int64_t step = 320; ///< In samples. Step k of a sound starts at its sample k × step.
    Hear logProbabilities = {};

    [[nodiscard]] Time timeOf(std::int64_t steps) const { return SpeechAudio::timeOf(steps * step); }
    [[nodiscard]] std::int64_t stepsIn(Time time) const { return SpeechAudio::sampleAt(time) / step; }
};

/// Takes a Hugging Face id or a folder, and downloads what is missing. Throws Error.
[[nodiscard]] SpeechModel openSpeechModel(const QString& name, const EncoderOptions& options = {}, const Job& job = {});

} // namespace droll
