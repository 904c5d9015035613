#pragma once

#include <QImage>

#include <span>

namespace droll {

/// DeepSpectrum's picture of mono samples at 16 kHz, usually 1 s of them: 128 mel bands in viridis, low ones at the
/// bottom, for an ImageEncoder. It is null if the samples are too few for one spectrum. Any thread may call it.
[[nodiscard]] QImage spectrumImage(std::span<const float> samples);

} // namespace droll
