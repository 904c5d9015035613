#pragma once

#include "core/datasets/feature_store.h"
#include "core/demo/story.h"

namespace droll::demo {

/// Stores the sets "audio", "text" and "video", in which the jokes show through noise. The same every time.
/// A set of such a name that is not simulated stays as it is.
void writeSimulatedSets(const FeatureStore& store, const std::vector<Conference>& conferences);

} // namespace droll::demo
