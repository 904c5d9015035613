#pragma once

#include "app/commands/command_line.h"

namespace droll {

/// `droll report`. It needs a QApplication, which may be on the offscreen platform.
[[nodiscard]] Command reportCommand();

} // namespace droll
