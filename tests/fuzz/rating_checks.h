#pragma once

#include "core/formats/ratings.h"

namespace droll::fuzz {

/// One digit for each option, in the order: layout, stamps, time unit, range, scheme, pattern, frame rate.
[[nodiscard]] ReadOptions readOptionsOf(const QByteArray& digits);

/// readRatings, held to its promises.
RatingsRead checkedRatings(const QString& folder, const ReadOptions& options);

} // namespace droll::fuzz
