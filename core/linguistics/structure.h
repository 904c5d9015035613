#pragma once

#include "core/linguistics/parse.h"

#include <array>

namespace droll {

inline constexpr std::array structureNames{"np_count",        "vp_count",        "pp_count",       "sbar_count",
                                           "np_share",        "vp_share",        "pp_share",       "np_length_ratio",
                                           "vp_length_ratio", "pp_length_ratio", "np_mean_length", "vp_mean_length",
                                           "pp_mean_length",  "np_pp_within_vp"};

/// The statistics of structural elements of Liu, Zhang and Song (2018). A mean over no phrases is missing, and so is
/// everything if there are no words.
[[nodiscard]] std::array<double, structureNames.size()> structureOf(const Parse& parse);

} // namespace droll
