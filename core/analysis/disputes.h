#pragma once

#include "core/analysis/gold_standard.h"

namespace droll {

/// A moment on which the raters split.
struct Dispute {
    QString video;
    TimeRange span;
    /// The dimension whose sign or value is disputed; empty where it is whether anything happens at all.
    std::optional<std::size_t> dimension;
    /// The two camps: those who moved and those who did not, or those above and below the centre.
    int inFavour = 0;
    int against = 0;
    /// 0..1. For sparse ratings twice the smaller camp's share of the raters, for dense ones the raters' SD.
    double score = 0;
};

/// The disputes of the whole study, the sharpest first. For sparse ratings a moment is a run of windows in which a
/// quarter of the raters or more moved, and each rater counts once in it, so that reacting late is no dispute. For
/// dense ratings it is a block of 4 s whose spread is above that of both its neighbours.
[[nodiscard]] std::vector<Dispute> findDisputes(const GoldStandard& gold, const Job& job = {});

/// One frame's disagreement in 0..1, scored as a dispute is; missing where fewer than two rated it.
[[nodiscard]] double disagreementAt(const GoldStandard& gold, std::size_t column);

} // namespace droll
