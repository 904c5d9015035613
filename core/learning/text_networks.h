#pragma once

#include "core/learning/fit_context.h"
#include "core/learning/text_heads.h"

namespace droll {

/// The arguments are as TextHeads has them, and outlive what is made.
[[nodiscard]] NetworkMaker textNetworkMaker(const QString& design, const Dataset& dataset, const TunedInputs& tuned);

} // namespace droll
