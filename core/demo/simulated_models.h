#pragma once

#include "core/demo/story.h"
#include "core/model/predictions.h"

namespace droll::demo {

/// What two models might predict, drawn from the story and noise; nothing is trained. "simulated face" also predicts
/// direction and sentiment, and overlooks deadpan jokes. "simulated voice" is weaker, and differs more from subject to
/// subject. The same every time.
[[nodiscard]] std::vector<Predictions> simulatePredictions(const std::vector<Conference>& conferences);

} // namespace droll::demo
