#pragma once

#include "core/media/sound_decoder.h"

#include <chrono>
#include <span>

class QAudioSink;
class QIODevice;

namespace droll {

/// One stream to the default output, for as long as that works. Any call may block, so use it on the sound thread only.
class SoundDevice {
public:
    static constexpr SoundFormat format{48000, 2};

    SoundDevice();
    SoundDevice(const SoundDevice&) = delete;
    SoundDevice& operator=(const SoundDevice&) = delete;
    ~SoundDevice();

    /// There is no output, it reports a failure, or it has played nothing for seconds. It does not recover.
    [[nodiscard]] bool isLost() const;
    /// Looks how far the device has come, and returns whether it has moved on.
    bool poll();
    /// Both count from the stream's start. What is written now is heard when played() reaches written().
    [[nodiscard]] Time played() const { return played_; }
    [[nodiscard]] Time written() const { return format.lengthOf(written_); }

    /// How many floats write() can take now.
    [[nodiscard]] std::size_t room() const;
    void write(std::span<const float> samples, float gain);

private:
    QAudioSink* sink_ = nullptr;
    QIODevice* stream_ = nullptr;
    std::int64_t written_ = 0;
    Time played_{};
    std::chrono::steady_clock::time_point movedAt_;
};

} // namespace droll
