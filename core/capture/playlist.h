#pragma once

#include "core/model/study.h"

namespace droll {

/// The videos that a rater is to rate, in their order: the practice video, then their assignments by name or shuffled.
/// A shuffle depends on the protocol's seed and the rater's name alone, so it is the same on every computer and in a
/// pack, and a video that is added later leaves the others in their order.
[[nodiscard]] QStringList playlistOf(const Study& study, const QString& rater);

} // namespace droll
