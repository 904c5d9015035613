#pragma once

#include "core/analysis/gold_standard.h"
#include "core/formats/elan_writer.h"

namespace droll {

/// The tiers and curves of one video of the study that `gold` was computed from.
[[nodiscard]] ElanDocument elanDocumentOf(const Study& study, const GoldStandard& gold, const Video& video);

} // namespace droll
