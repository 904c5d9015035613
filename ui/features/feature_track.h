#pragma once

#include "core/model/features.h"
#include "core/model/job.h"
#include "ui/timeline/track.h"

// Making these takes time in proportion to the video, so it is done on a worker. Both are hatched where values are
// missing.
namespace droll {

/// One named column as a curve, between its lowest and highest value in the video.
[[nodiscard]] std::shared_ptr<Track> featureCurve(const FeatureKind& kind, const QString& column,
                                                  const FeatureMatrix& rows, FrameRate rate);
/// The whole set as a FeatureMap, with a band of colour for each of its columns.
[[nodiscard]] std::shared_ptr<Track> featureBands(const FeatureKind& kind, const FeatureMatrix& rows, FrameRate rate,
                                                  const Job& job);

} // namespace droll
