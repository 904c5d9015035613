#include "core/media/time_stretcher.h"

#include <algorithm>
#include <cmath>
#include <numbers>

using namespace std::chrono_literals;

namespace droll {

// The leeway to both sides spans one period of a 60 Hz voice, so a piece that is in phase is always within reach.
TimeStretcher::TimeStretcher(SoundFormat format, double speed)
    : channels_(format.channels), speed_(speed), hop_(format.samplesIn(20ms)), leeway_(format.samplesIn(8500us)) {}

const float* TimeStretcher::inputAt(std::int64_t place) const {
    return input_.data() + (place - inputStart_) * channels_;
}

std::int64_t TimeStretcher::idealStart() const {
    // The piece that fades in is heard alone at the end of the hop, so that is where it must be on time.
    return std::llround(static_cast<double>((hopsDone_ + 1) * hop_) * speed_) - hop_;
}

std::int64_t TimeStretcher::mostSimilarStart() const {
    const float* model = inputAt(continuation_);
    const std::int64_t count = hop_ * channels_;
    std::int64_t best = std::max(idealStart(), inputStart_);
    float bestScore = 0;
    const std::int64_t last = idealStart() + leeway_;
    for (std::int64_t start = std::max(idealStart() - leeway_, inputStart_); start <= last; start += 2) {
        const float* candidate = inputAt(start);
        float product = 0;
        float energy = 1e-9F;
#pragma omp simd reduction(+ : product, energy)
        for (std::int64_t i = 0; i < count; ++i) {
            product += model[i] * candidate[i];
            energy += candidate[i] * candidate[i];
        }
        if (const float score = product / std::sqrt(energy); score > bestScore) {
            bestScore = score;
            best = start;
        }
    }
    return best;
}

std::vector<float> TimeStretcher::process(std::span<const float> samples) {
    if (speed_ == 1) {
        return {samples.begin(), samples.end()};
    }
    input_.insert(input_.end(), samples.begin(), samples.end());
    const std::int64_t inputEnd = inputStart_ + std::ssize(input_) / channels_;
    std::vector<float> output;
    while (std::max(continuation_, idealStart() + leeway_) + hop_ <= inputEnd) {
        const std::int64_t start = mostSimilarStart();
        const float* fadingOut = inputAt(continuation_);
        const float* fadingIn = inputAt(start);
        for (std::int64_t place = 0; place < hop_; ++place) {
            const auto share = static_cast<float>(0.5 - 0.5 * std::cos(std::numbers::pi * place / hop_));
            for (std::int64_t i = place * channels_; i < (place + 1) * channels_; ++i) {
                output.push_back(fadingOut[i] + share * (fadingIn[i] - fadingOut[i]));
            }
        }
        continuation_ = start + hop_;
        ++hopsDone_;
    }
    const std::int64_t needed = std::clamp(std::min(continuation_, idealStart() - leeway_), inputStart_, inputEnd);
    input_.erase(input_.begin(), input_.begin() + (needed - inputStart_) * channels_);
    inputStart_ = needed;
    return output;
}

} // namespace droll
