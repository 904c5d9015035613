#pragma once

#include "app/commands/command_line.h"

// The commands of `droll`, in the order of its help. Those that need FFmpeg, fonts or plots are only named here and run
// in droll-gui, so that `droll` starts in a few milliseconds.
namespace droll {

[[nodiscard]] Commands studyCommands();
[[nodiscard]] Commands analysisCommands();
[[nodiscard]] Commands teamCommands();
[[nodiscard]] Command exportCommand();

} // namespace droll
