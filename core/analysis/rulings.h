#pragma once

#include "core/analysis/gold_standard.h"

namespace droll {

/// Fills each vote's `ruled`. A ruling covers the windows that lie more than half inside its span; the latest wins.
/// A ruled style keeps the size of the raters' values and sets their signs, with size 1 where the raters gave none.
void applyRulings(GoldStandard& gold, std::span<const Note> notes);

} // namespace droll
