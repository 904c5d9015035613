#pragma once

#include "core/learning/fit_context.h"

// An SVM on the min-max scaled mean frame of each window. It always runs on the processor.
namespace droll {

/// Chooses kernel and cost, and fits Platt's scaling, on subjects that it holds out from `clips` in turn.
[[nodiscard]] FittedMember fitSvm(const FitContext& context, FittedMember member, const Indices& clips);

/// A probability for each of the rising windows.
[[nodiscard]] std::vector<float> applySvm(const ModelContext& context, const FittedMember& member,
                                          const Indices& windows);

} // namespace droll
