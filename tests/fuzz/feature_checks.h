#pragma once

#include "core/formats/feature_files.h"

namespace droll::fuzz {

/// One digit for the rate, and one for the choice of columns.
[[nodiscard]] FeatureReading featureReadingOf(const QByteArray& digits);

void requireFinite(const FeatureMatrix& matrix);
void requireFeatures(const std::vector<FeaturePiece>& pieces);

} // namespace droll::fuzz
