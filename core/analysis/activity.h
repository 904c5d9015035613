#pragma once

#include "core/analysis/gold_standard.h"

namespace droll {

/// How much one rater rated and moved the stick, after cleaning.
struct Activity {
    std::size_t takes = 0;
    double rated = missing;  ///< The share of the panel's frames.
    double active = missing; ///< The share of their rated frames that are off the centre.
    double episodesPerMinute = missing;
    double episodeSeconds = missing; ///< The mean length of an episode.
};

/// The runs of frames off the centre.
[[nodiscard]] std::size_t countEpisodes(Labels presence);

/// By the panel's raters.
[[nodiscard]] std::vector<Activity> computeActivity(const GoldStandard& gold);

} // namespace droll
