#include "core/media/sound_decoder.h"

#include "core/media/stream_decoder.h"

#include <algorithm>
#include <cmath>

using namespace std::chrono_literals;

namespace droll {

struct SoundDecoder::State {
    StreamDecoder stream;
    SoundFormat format;
    ffmpeg::Owned<SwrContext> resampler = ffmpeg::own(swr_alloc());

    /// Places on the time line count samples per channel.
    std::int64_t position = 0;
    std::vector<float> block = {};
    std::int64_t blockStart = 0;
    /// Where the last block ended; empty after a seek.
    std::optional<std::int64_t> blockEnd = {};

    [[nodiscard]] ffmpeg::Owned<AVFrame> resample(AVFrame& input) const;
    [[nodiscard]] bool decodeBlock();
};

ffmpeg::Owned<AVFrame> SoundDecoder::State::resample(AVFrame& input) const {
    if (input.ch_layout.order == AV_CHANNEL_ORDER_UNSPEC) {
        av_channel_layout_default(&input.ch_layout, input.ch_layout.nb_channels);
    }
    // A second attempt is for broadcasts, which change their channels or rate in mid-stream.
    for (int attempt = 0; attempt < 2; ++attempt) {
        auto output = ffmpeg::own(av_frame_alloc());
        output->format = AV_SAMPLE_FMT_FLT;
        output->sample_rate = format.rate;
        av_channel_layout_default(&output->ch_layout, format.channels);
        if (swr_convert_frame(resampler.get(), output.get(), &input) >= 0) {
            return output;
        }
        swr_close(resampler.get());
    }
    return nullptr;
}

bool SoundDecoder::State::decodeBlock() {
    // Containers round their stamps. A smaller disagreement with the count of samples is no gap, and mending it clicks.
    constexpr Time stampTolerance = 15ms;
    const std::optional<DecodedFrame> frame = stream.next();
    if (!frame) {
        return false;
    }
    const std::int64_t heldBack =
        swr_is_initialized(resampler.get()) != 0 ? swr_get_delay(resampler.get(), format.rate) : 0;
    if (const auto output = resample(*frame->data)) {
        const auto* samples = reinterpret_cast<const float*>(output->data[0]);
        block.assign(samples, samples + static_cast<std::ptrdiff_t>(output->nb_samples) * format.channels);
        const std::int64_t stamped = format.samplesIn(frame->time.start) - heldBack;
        blockStart =
            blockEnd && std::abs(stamped - *blockEnd) <= format.samplesIn(stampTolerance) ? *blockEnd : stamped;
        blockEnd = blockStart + output->nb_samples;
    }
    return true;
}

SoundDecoder::SoundDecoder(const QString& path, SoundFormat format, const Job& job)
    : state_(new State{StreamDecoder(path, AVMEDIA_TYPE_AUDIO, job), format}) {}

SoundDecoder::~SoundDecoder() = default;

void SoundDecoder::seek(Time time) {
    // Transform codecs need the frames before a sample to get it right.
    constexpr Time runUp = 200ms;
    state_->stream.seekBefore(time - runUp);
    swr_close(state_->resampler.get());
    state_->position = state_->format.samplesIn(time);
    state_->block.clear();
    state_->blockEnd.reset();
}

std::vector<float> SoundDecoder::next() {
    constexpr std::int64_t longestSilence = 1024;
    State& state = *state_;
    const int channels = state.format.channels;
    while (state.block.empty() || state.blockEnd <= state.position) {
        if (!state.decodeBlock()) {
            return {};
        }
    }
    std::vector<float> samples;
    if (state.position < state.blockStart) {
        samples.resize(
            static_cast<std::size_t>(std::min(state.blockStart - state.position, longestSilence) * channels));
    } else {
        samples.assign(state.block.begin() + (state.position - state.blockStart) * channels, state.block.end());
    }
    state.position += std::ssize(samples) / channels;
    return samples;
}

} // namespace droll
