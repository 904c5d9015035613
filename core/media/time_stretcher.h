#pragma once

#include "core/media/sound_decoder.h"

#include <span>
#include <vector>

namespace droll {

/// Changes the speed of sound and keeps its pitch, by waveform-similarity overlap-add (Verhelst and Roelands 1993).
/// The output at time t is the input at t × speed, give or take a few milliseconds, with no drift.
class TimeStretcher {
public:
    /// At a speed of 1 the samples pass unchanged.
    TimeStretcher(SoundFormat format, double speed);

    /// Takes the next input, and returns the output that it completes. Some 50 ms are held back.
    [[nodiscard]] std::vector<float> process(std::span<const float> samples);

private:
    [[nodiscard]] const float* inputAt(std::int64_t place) const;
    [[nodiscard]] std::int64_t idealStart() const;
    [[nodiscard]] std::int64_t mostSimilarStart() const;

    // Places and lengths count samples per channel.
    std::int64_t channels_;
    double speed_;
    std::int64_t hop_;
    std::int64_t leeway_;
    std::vector<float> input_;
    std::int64_t inputStart_ = 0;
    std::int64_t hopsDone_ = 0;
    /// The input that follows on from what was put out last.
    std::int64_t continuation_ = 0;
};

} // namespace droll
