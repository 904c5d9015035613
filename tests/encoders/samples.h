#pragma once

// Inputs for the encoders, and measures of their output.

#include "core/model/features.h"

#include <QImage>

#include <cmath>
#include <numeric>
#include <random>

namespace droll::testing {

/// A rising tone that swells, over noise and an offset.
[[nodiscard]] inline std::vector<float> simulatedSound(std::size_t count) {
    std::mt19937 random(3);
    std::vector<float> samples(count);
    for (std::size_t index = 0; index < count; ++index) {
        const double time = static_cast<double>(index) / 16000;
        samples[index] = static_cast<float>(0.3 * std::sin(5 * time) * std::sin(time * (1000 + 3000 * time)) +
                                            static_cast<double>(random() % 100) / 2000);
    }
    return samples;
}

[[nodiscard]] inline QImage simulatedPicture(int width, int height) {
    QImage image(width, height, QImage::Format_RGB32);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            image.setPixel(x, y, qRgb(x * 255 / width, (x / 7 + y / 5) % 2 * 255, (x * y + y) % 256));
        }
    }
    return image;
}

/// |a − b| / |b|. At 0.04, the cosine is still above 0.999.
[[nodiscard]] inline double relativeDistance(std::span<const float> a, std::span<const float> b) {
    if (a.size() != b.size()) {
        return INFINITY;
    }
    const double apart = std::inner_product(a.begin(), a.end(), b.begin(), 0.0, std::plus(),
                                            [](double x, double y) { return (x - y) * (x - y); });
    return std::sqrt(apart / std::inner_product(b.begin(), b.end(), b.begin(), 0.0));
}

} // namespace droll::testing
