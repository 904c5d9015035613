#pragma once

#include "core/learning/fit_context.h"

// The one trainer of all networks. `stageScores` is as BatchMaker has it.
namespace droll {

/// Trains every candidate of the grid and returns the one that validates best. `member` gives name, design and
/// modalities.
[[nodiscard]] FittedMember fitNetwork(const FitContext& context, const FittedMember& member, const ClipSplit& split,
                                      const ModelOutputs& stageScores = {});

/// A probability, or a trait, for each of the rising windows.
[[nodiscard]] std::vector<float> applyNetwork(const ModelContext& context, const FittedMember& member,
                                              const Indices& windows, const ModelOutputs& stageScores = {});

} // namespace droll
