#pragma once

#include "core/demo/acting.h"
#include "core/demo/look.h"

class QPainter;

namespace droll::demo {

/// The origin is between the eyes. The head is about 150 wide, and its chin is 98 below the origin.
void drawHead(QPainter& painter, const Look& look, const Expression& expression);

} // namespace droll::demo
