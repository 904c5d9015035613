#pragma once

#include "app/commands/command_line.h"
#include "core/model/error.h"

namespace droll {

[[nodiscard]] Command featuresCommand();

} // namespace droll
