#include "core/faces/face_colours.h"

#include "core/faces/face_geometry.h"

#include <cmath>
#include <limits>

namespace droll {

FaceColours FaceColours::of(const QImage& image, const FaceLandmarks& landmarks) {
    constexpr int cell = 4;
    // Narrower than the head, to leave out what is behind it.
    const QImage head =
        cutOut(image, faceToPicture(landmarks), {-0.88, -1.6, 1.76, 4.4}, {columns * cell, rows * cell});
    FaceColours colours;
    for (int y = 0; y < head.height(); ++y) {
        const auto* line = reinterpret_cast<const QRgb*>(head.constScanLine(y));
        for (int x = 0; x < head.width(); ++x) {
            std::array<float, 4>& sums = colours.cells_[y / cell * columns + x / cell];
            sums[0] += static_cast<float>(qRed(line[x]));
            sums[1] += static_cast<float>(qGreen(line[x]));
            sums[2] += static_cast<float>(qBlue(line[x]));
            sums[3] += static_cast<float>(qAlpha(line[x])) / 255;
        }
    }
    return colours;
}

void FaceColours::add(const FaceColours& other) {
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
        for (std::size_t part = 0; part < 4; ++part) {
            cells_[cell][part] += other.cells_[cell][part];
        }
    }
}

double FaceColours::distanceTo(const FaceColours& other) const {
    double sum = 0;
    int count = 0;
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
        const std::array<float, 4>& a = cells_[cell];
        const std::array<float, 4>& b = other.cells_[cell];
        for (std::size_t channel = 0; channel < 3 && a[3] >= 1 && b[3] >= 1; ++channel) {
            sum += std::abs(a[channel] / a[3] - b[channel] / b[3]);
            ++count;
        }
    }
    return count == 0 ? std::numeric_limits<double>::infinity() : sum / count;
}

} // namespace droll
