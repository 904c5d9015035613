#pragma once

#include "core/analysis/panel.h"

namespace droll {

/// A rater whose ratings of one dimension run against the others', by more than chance allows.
struct Inversion {
    std::size_t rater;
    bool wholeRater;    ///< Else only in the video that holds `clearest`.
    double correlation; ///< With the others' mean.
    Columns clearest;   ///< The stretch of one video that shows it best.
};

/// Of two raters who oppose each other both are named, since the ratings cannot tell who is wrong.
[[nodiscard]] std::vector<Inversion> findInversions(const Panel& panel, std::size_t dimension, FrameRate rate,
                                                    const Job& job = {});

} // namespace droll
