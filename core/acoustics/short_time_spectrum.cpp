#include "core/acoustics/short_time_spectrum.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <new>
#include <numbers>

extern "C" {
#include <libavutil/tx.h>
}

namespace droll::acoustics {

class RealTransform {
public:
    RealTransform(std::size_t length, bool inverse) {
        const float scale = 1;
        if (av_tx_init(&context_, &run_, AV_TX_FLOAT_RDFT, inverse ? 1 : 0, static_cast<int>(length), &scale, 0) < 0) {
            throw std::bad_alloc();
        }
    }
    RealTransform(const RealTransform&) = delete;
    RealTransform& operator=(const RealTransform&) = delete;
    ~RealTransform() { av_tx_uninit(&context_); }

    void operator()(float* from, AVComplexFloat* to) { run_(context_, to, from, sizeof(float)); }
    void operator()(AVComplexFloat* from, float* to) { run_(context_, to, from, sizeof(AVComplexFloat)); }

private:
    AVTXContext* context_ = nullptr;
    av_tx_fn run_ = nullptr;
};

struct ShortTimeSpectrum::Transforms {
    explicit Transforms(std::size_t length) : length(length), forward(length, false), inverse(length, true) {}

    alignas(64) std::array<float, 1024> samples{};
    alignas(64) std::array<AVComplexFloat, 520> bins{};
    std::size_t length;
    RealTransform forward;
    RealTransform inverse;
};

ShortTimeSpectrum::ShortTimeSpectrum(Window window)
    : window_(window == Window::Short ? shortSamples : longSamples), power_(window == Window::Short ? 257 : 513),
      magnitudes_(power_.size()), transforms_(std::make_unique<Transforms>(2 * (power_.size() - 1))) {
    constexpr double gaussianWidth = 0.4;
    for (std::size_t index = 0; index < window_.size(); ++index) {
        const double fromCentre = 2.0 * static_cast<double>(index) / static_cast<double>(window_.size() - 1) - 1;
        window_[index] =
            static_cast<float>(window == Window::Short ? 0.54 + 0.46 * std::cos(std::numbers::pi * fromCentre)
                                                       : std::exp(-std::pow(fromCentre / gaussianWidth, 2) / 2));
    }
}

ShortTimeSpectrum::~ShortTimeSpectrum() = default;

float ShortTimeSpectrum::binHertz() const {
    return SpeechAudio::rate / static_cast<float>(transforms_->length);
}

void ShortTimeSpectrum::measure(std::span<const float> samples, std::size_t hop) {
    const std::size_t count = window_.size();
    const float* from = samples.data() + hop * hopSamples;
    float* windowed = transforms_->samples.data();
#pragma omp simd
    for (std::size_t index = 0; index < count; ++index) {
        windowed[index] = from[index] * window_[index];
    }
    std::fill(windowed + count, windowed + transforms_->length, 0.0F);
    level_ = std::sqrt(meanSquare({windowed, count}));
    transforms_->forward(windowed, transforms_->bins.data());
    for (std::size_t bin = 0; bin < power_.size(); ++bin) {
        const AVComplexFloat value = transforms_->bins[bin];
        power_[bin] = value.re * value.re + value.im * value.im;
        magnitudes_[bin] = std::sqrt(power_[bin]);
    }
}

std::span<const float> ShortTimeSpectrum::autocorrelation() {
    std::ranges::transform(power_, transforms_->bins.begin(), [](float power) { return AVComplexFloat{power, 0}; });
    transforms_->inverse(transforms_->bins.data(), transforms_->samples.data());
    return {transforms_->samples.data(), power_.size()};
}

} // namespace droll::acoustics
