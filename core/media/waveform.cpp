#include "core/media/waveform.h"

#include "core/media/sound_decoder.h"

using namespace std::chrono_literals;

namespace droll {

Trace readWaveform(const QString& path, const Job& job, const std::function<void(const Trace&)>& onPart) {
    constexpr Time peakLength = 40ms;
    constexpr Time partLength = 5min;
    const SoundFormat format{16000, 1};
    const std::int64_t samplesPerPeak = format.samplesIn(peakLength);
    SoundDecoder decoder(path, format, job);
    Trace waveform;
    Time now{};
    float peak = 0;
    std::int64_t seen = 0;
    for (std::vector<float> samples = decoder.next(); !samples.empty(); samples = decoder.next()) {
        for (const float sample : samples) {
            peak = std::max(peak, std::abs(sample));
            if (++seen < samplesPerPeak) {
                continue;
            }
            waveform.append({now, now + peakLength}, {std::min(std::exchange(peak, 0), 1.0F), missing});
            now += peakLength;
            seen = 0;
            if (onPart && now % partLength == Time::zero()) {
                onPart(waveform);
            }
        }
    }
    waveform.append({now, now + format.lengthOf(seen)}, {std::min(peak, 1.0F), missing});
    return waveform;
}

} // namespace droll
