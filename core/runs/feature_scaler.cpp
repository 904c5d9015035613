#include "core/runs/feature_scaler.h"

#include <algorithm>
#include <cmath>

namespace droll {

FeatureScaler FeatureScaler::fit(const Dataset& dataset, const Indices& clips, std::size_t modality) {
    const std::size_t width = dataset.modalities[modality].width;
    Series counts(width);
    Series sums(width);
    Series squares(width);
    for (const std::size_t clip : clips) {
        const FeatureMatrix& matrix = dataset.clips[clip].features[modality];
        for (std::size_t row = 0; row < std::min(matrix.rows(), dataset.clips[clip].frames); ++row) {
            const float* values = matrix.row(row).data();
#pragma omp simd
            for (std::size_t column = 0; column < width; ++column) {
                const float value = values[column];
                const float present = std::isnan(value) ? 0.0F : 1.0F;
                const float known = std::isnan(value) ? 0.0F : value;
                counts[column] += present;
                sums[column] += known;
                squares[column] += static_cast<double>(known) * known;
            }
        }
    }
    FeatureScaler scaler{std::vector<float>(width), std::vector<float>(width)};
    for (std::size_t column = 0; column < width; ++column) {
        if (counts[column] > 0) {
            const double mean = sums[column] / counts[column];
            const double variance = squares[column] / counts[column] - mean * mean;
            // Less than this is the rounding of the sums, or too small for its inverse to be a float.
            const bool varies = variance > 1e-11 * mean * mean && variance > 1e-60;
            scaler.means[column] = static_cast<float>(mean);
            scaler.factors[column] = varies ? static_cast<float>(1 / std::sqrt(variance)) : 0;
        }
    }
    return scaler;
}

void FeatureScaler::scale(const FeatureMatrix& matrix, Stretch rows, float* target) const {
    // One wild value of a new subject must not overflow a network.
    constexpr float mostDeviations = 1000;
    const std::size_t width = means.size();
    const std::size_t existing = matrix.rows();
    for (std::size_t row = rows.first; row < rows.end(); ++row, target += width) {
        if (row >= existing) {
            std::fill_n(target, width, 0.0F);
            continue;
        }
        const float* values = matrix.row(row).data();
#pragma omp simd
        for (std::size_t column = 0; column < width; ++column) {
            const float scaled = (values[column] - means[column]) * factors[column];
            const float known = std::isnan(scaled) ? 0.0F : scaled;
            target[column] = std::fabs(known) > mostDeviations ? std::copysign(mostDeviations, known) : known;
        }
    }
}

} // namespace droll
