#pragma once

#include "core/model/features.h"
#include "core/model/job.h"

namespace droll {

/// A video's rows in few enough columns to look at, each with mean 0 and deviation 1 over the video. Missing stays
/// missing.
struct FeatureMap {
    /// Up to this many columns are kept. Of more, the map has the first principal components of the standardised ones.
    static constexpr std::size_t mostColumns = 16;
    static constexpr std::size_t components = 8;

    FeatureMatrix values;
    bool reduced = false;
};

[[nodiscard]] FeatureMap featureMapOf(const FeatureMatrix& rows, const Job& job = {});

} // namespace droll
