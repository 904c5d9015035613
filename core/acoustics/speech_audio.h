#pragma once

#include "core/model/job.h"
#include "core/model/time.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace droll {

class SoundDecoder;

/// A media file's sound as speech is analysed: mono, 16 kHz, with its peak at −3 dB. Sample 0 is at media time 0.
/// Only the samples last asked for are in memory. Use it on one thread at a time. Every call may throw Error, and
/// throws Cancelled once the job is stopped.
class SpeechAudio {
public:
    static constexpr int rate = 16000;

    /// Reads the sound once, for its peak and length. Throws Error if there is no sound, or only digital silence.
    explicit SpeechAudio(const QString& path, const Job& job = {});
    ~SpeechAudio();

    [[nodiscard]] static std::int64_t sampleAt(Time time);
    [[nodiscard]] static Time timeOf(std::int64_t sample) { return Time(sample * 1000000 / rate); }

    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] std::int64_t size() const { return size_; }
    [[nodiscard]] Time duration() const { return timeOf(size_); }
    /// The number of frames that begin before the sound ends.
    [[nodiscard]] std::size_t frameCount(FrameRate frames) const;

    /// Those of the samples first..end−1 that exist, valid until the next call. A `first` that is lower than in the
    /// call before costs decoding from the start.
    [[nodiscard]] std::span<const float> read(std::int64_t first, std::int64_t end);

private:
    [[nodiscard]] std::vector<float> decode();
    void rewind();

    QString path_;
    Job job_;
    std::unique_ptr<SoundDecoder> decoder_;
    std::int64_t size_ = 0;
    float gain_ = 1;
    std::vector<float> held_;
    std::int64_t heldStart_ = 0;
};

/// Whether the samples are digital silence: no recording, rather than a quiet one. So is an empty span.
[[nodiscard]] bool isDigitalSilence(std::span<const float> samples);

/// The stretch of this length that is centred on the frame's midpoint. It may reach past either end of the media.
[[nodiscard]] TimeRange windowAround(std::size_t frame, FrameRate frames, Time length);

} // namespace droll
