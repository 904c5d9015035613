#pragma once

#include "app/commands/command_line.h"

namespace droll {

[[nodiscard]] Command experimentCommand();

} // namespace droll
