#include "core/acoustics/speech_audio.h"

#include "core/media/sound_decoder.h"
#include "core/model/error.h"
#include "core/model/text.h"

#include <algorithm>
#include <cmath>

namespace droll {
namespace {

constexpr SoundFormat speechFormat{SpeechAudio::rate, 1};
/// Half a step of 16-bit sound. Lossy codecs decode silence to values far below it, but not always to 0.
constexpr float faintestSample = 1.0F / 65536;

float peakOf(std::span<const float> samples) {
    float peak = 0;
    for (const float sample : samples) {
        peak = std::max(peak, std::abs(sample));
    }
    return peak;
}

} // namespace

SpeechAudio::SpeechAudio(const QString& path, const Job& job) : path_(path), job_(job) {
    rewind();
    float peak = 0;
    for (std::vector<float> block = decode(); !block.empty(); block = decode()) {
        peak = std::max(peak, peakOf(block));
        size_ += std::ssize(block);
        if (duration() > longestVideo) {
            throw Error(Tr::tr("The sound is longer than 100 hours."), Tr::tr("Split the file into shorter ones."),
                        path);
        }
    }
    if (peak < faintestSample) {
        throw Error(Tr::tr("The sound track holds nothing but silence."),
                    Tr::tr("Check that the file was exported with its sound."), path);
    }
    gain_ = std::pow(10.0F, -3.0F / 20) / peak;
    rewind();
}

SpeechAudio::~SpeechAudio() = default;

std::int64_t SpeechAudio::sampleAt(Time time) {
    return speechFormat.samplesIn(time);
}

std::size_t SpeechAudio::frameCount(FrameRate frames) const {
    return frames.frameAt(timeOf(size_ - 1)) + 1;
}

std::vector<float> SpeechAudio::decode() {
    std::vector<float> block = decoder_->next();
    for (float& sample : block) {
        sample = std::isfinite(sample) ? sample * gain_ : 0;
    }
    return block;
}

void SpeechAudio::rewind() {
    decoder_ = std::make_unique<SoundDecoder>(path_, speechFormat, job_);
    held_.clear();
    heldStart_ = 0;
}

std::span<const float> SpeechAudio::read(std::int64_t first, std::int64_t end) {
    job_.checkCancelled();
    first = std::clamp<std::int64_t>(first, 0, size_);
    end = std::clamp(end, first, size_);
    if (first < heldStart_) {
        rewind();
    }
    while (heldStart_ + std::ssize(held_) < end) {
        const std::int64_t passed = std::min(first - heldStart_, std::ssize(held_));
        held_.erase(held_.begin(), held_.begin() + passed);
        heldStart_ += passed;
        const std::vector<float> block = decode();
        if (block.empty()) {
            throw Error(Tr::tr("The file changed while it was being read."), Tr::tr("Try again."), path_);
        }
        held_.insert(held_.end(), block.begin(), block.end());
    }
    return std::span(held_).subspan(first - heldStart_, end - first);
}

bool isDigitalSilence(std::span<const float> samples) {
    return std::ranges::all_of(samples, [](float sample) { return std::abs(sample) < faintestSample; });
}

TimeRange windowAround(std::size_t frame, FrameRate frames, Time length) {
    const Time start = (frames.startOf(frame) + frames.startOf(frame + 1) - length) / 2;
    return {start, start + length};
}

} // namespace droll
