#pragma once

#include "core/learning/fit_context.h"

// A model as the members that it is made of: one, one per modality for late fusion, or HMF-MD's two stages.
namespace droll {

[[nodiscard]] FittedModel fitModel(const FitContext& context, const ClipSplit& split);
/// For rising windows of clips that it has not learned from.
[[nodiscard]] ModelOutputs modelOutputs(const ModelContext& context, const FittedModel& model, const Indices& windows);

/// How many members fitModel trains at most, for a progress bar.
[[nodiscard]] std::size_t memberCount(const RunSettings& settings);

} // namespace droll
