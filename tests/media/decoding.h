#pragma once

#include "core/media/picture_scaler.h"
#include "core/media/sound_decoder.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

namespace droll::testing {

inline constexpr SoundFormat monoFormat{48000, 1};

/// From where the decoder stands, up to the end or to about this many samples.
[[nodiscard]] inline std::vector<float> readSound(SoundDecoder& decoder,
                                                  std::size_t most = std::numeric_limits<std::size_t>::max()) {
    std::vector<float> samples;
    for (auto block = decoder.next(); !block.empty() && samples.size() < most; block = decoder.next()) {
        samples.insert(samples.end(), block.begin(), block.end());
    }
    return samples;
}

/// Seconds until the first loud sample.
[[nodiscard]] inline double firstBeepIn(const std::vector<float>& samples) {
    const auto loud = std::ranges::find_if(samples, [](float sample) { return std::abs(sample) > 0.25F; });
    return static_cast<double>(loud - samples.begin()) / monoFormat.rate;
}

[[nodiscard]] inline QImage imageOf(const Picture& picture) {
    return PictureScaler().toImage(picture);
}

} // namespace droll::testing
