#pragma once

#include "core/model/job.h"
#include "core/model/time.h"

#include <cmath>
#include <memory>
#include <vector>

namespace droll {

/// Samples are floats in −1..1, with the channels interleaved.
struct SoundFormat {
    int rate = 48000;
    int channels = 2;

    /// The number of samples per channel, to the nearest one.
    [[nodiscard]] std::int64_t samplesIn(Time time) const { return std::llround(toSeconds(time) * rate); }
    [[nodiscard]] Time lengthOf(std::int64_t samples) const { return Time(samples * 1000000 / rate); }
    bool operator==(const SoundFormat&) const = default;
};

/// A file's sound as one unbroken run of samples on the media time line: where the sound starts late or has a gap,
/// it gives silence. Use it on one thread at a time. Every call may throw Error, and throws Cancelled once the job is
/// stopped.
class SoundDecoder {
public:
    SoundDecoder(const QString& path, SoundFormat format, const Job& job = {});
    ~SoundDecoder();

    /// The next sample will be the one at this time.
    void seek(Time time);
    /// The next few milliseconds; empty only at the end of the sound.
    [[nodiscard]] std::vector<float> next();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace droll
