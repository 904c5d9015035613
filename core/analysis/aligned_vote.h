#pragma once

#include "core/analysis/gold_standard.h"

namespace droll {

/// Fills the votes, rates and moment length of a gold standard whose panel is aligned and fused. All who rated a video
/// are its voters. Where nothing can be learned, because nobody moved or no two people rated the same video, a window
/// is humorous if anyone moved in it, and has no probability.
void holdAlignedVotes(GoldStandard& gold, const Study& study, const Job& job);

} // namespace droll
