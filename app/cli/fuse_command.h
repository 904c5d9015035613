#pragma once

#include "app/commands/command_line.h"

namespace droll {

[[nodiscard]] Command fuseCommand();

} // namespace droll
