#pragma once

#include "core/demo/story.h"
#include "core/model/pass.h"

#include <vector>

namespace droll::demo {

/// What nine raters, sim01 to sim09, might record: each with their own lag, keenness, gain, false alarms and
/// confusions. Two takes have a gap and one is absent. The same every time.
[[nodiscard]] std::vector<Pass> simulatePasses(const std::vector<Conference>& conferences);

} // namespace droll::demo
