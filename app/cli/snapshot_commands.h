#pragma once

#include "app/commands/command_line.h"

namespace droll {

/// `freeze` and `snapshots`.
[[nodiscard]] Commands snapshotCommands();

} // namespace droll
