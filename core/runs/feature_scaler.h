#pragma once

#include "core/runs/folds.h"

namespace droll {

/// Standardises one modality's columns. Missing takes the training mean, which is 0 once scaled.
struct FeatureScaler {
    std::vector<float> means;
    std::vector<float> factors; ///< 0 for a column that never varied in training.

    /// From the frames of these clips and no others.
    [[nodiscard]] static FeatureScaler fit(const Dataset& dataset, const Indices& clips, std::size_t modality);

    /// Writes the scaled rows one after the other. Rows past the matrix's last are missing.
    void scale(const FeatureMatrix& matrix, Stretch rows, float* target) const;
};

} // namespace droll
