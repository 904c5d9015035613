#include "ui/player/sound_device.h"

#include <QAudioSink>
#include <QMediaDevices>

#include <algorithm>
#include <cmath>

using namespace std::chrono_literals;

namespace droll {
namespace {

constexpr qsizetype bytesPerSample = sizeof(std::int16_t) * SoundDevice::format.channels;

} // namespace

SoundDevice::SoundDevice() {
    // Longer, and pausing feels late; shorter, and a busy computer crackles.
    constexpr Time buffered = 120ms;
    const QAudioDevice output = QMediaDevices::defaultAudioOutput();
    if (output.isNull()) {
        return;
    }
    QAudioFormat wanted;
    wanted.setSampleRate(format.rate);
    wanted.setChannelConfig(QAudioFormat::ChannelConfigStereo);
    wanted.setSampleFormat(QAudioFormat::Int16);
    sink_ = new QAudioSink(output, wanted);
    sink_->setBufferSize(format.samplesIn(buffered) * bytesPerSample);
    stream_ = sink_->start();
    movedAt_ = std::chrono::steady_clock::now();
}

SoundDevice::~SoundDevice() {
    if (sink_ != nullptr) {
        sink_->stop();
        // Its destructor processes events, which would call our caller again.
        sink_->deleteLater();
    }
}

bool SoundDevice::isLost() const {
    // Wireless headphones take a second or two to wake.
    constexpr Time longestStandstill = 3s;
    // With PulseAudio, a negative count is the only sign that the stream's device is gone.
    return stream_ == nullptr || sink_->state() == QAudio::StoppedState || sink_->bytesFree() < 0 ||
           std::chrono::steady_clock::now() - movedAt_ > longestStandstill;
}

bool SoundDevice::poll() {
    const Time played(sink_->processedUSecs());
    if (played <= played_) {
        return false;
    }
    played_ = played;
    movedAt_ = std::chrono::steady_clock::now();
    return true;
}

std::size_t SoundDevice::room() const {
    return static_cast<std::size_t>(std::max<qsizetype>(sink_->bytesFree(), 0) / bytesPerSample * format.channels);
}

void SoundDevice::write(std::span<const float> samples, float gain) {
    std::vector<std::int16_t> whole(samples.size());
    std::ranges::transform(samples, whole.begin(), [gain](float sample) {
        return static_cast<std::int16_t>(std::lrint(std::clamp(sample * gain, -1.0F, 1.0F) * 32767));
    });
    const qint64 bytes = stream_->write(reinterpret_cast<const char*>(whole.data()),
                                        std::ssize(whole) / format.channels * bytesPerSample);
    written_ += std::max<qint64>(bytes, 0) / bytesPerSample;
}

} // namespace droll
