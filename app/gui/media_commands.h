#pragma once

#include "app/commands/command_line.h"

namespace droll {

/// `demo` and `add`, which `droll` hands over because they need fonts and FFmpeg.
[[nodiscard]] Commands mediaCommands();

} // namespace droll
