#pragma once

#include "app/commands/command_line.h"
#include "core/model/scheme.h"

// The commands of `droll`, in the order of its help. Those that need FFmpeg, fonts or plots are only named here and run
// in droll-gui, so that `droll` starts in a few milliseconds.
namespace droll {

[[nodiscard]] Commands studyCommands();
/// Both are among studyCommands().
[[nodiscard]] Command importCommand();
[[nodiscard]] Command statusCommand();

[[nodiscard]] Commands analysisCommands();
[[nodiscard]] Commands snapshotCommands();
[[nodiscard]] Commands teamCommands();
[[nodiscard]] Command exportCommand();
[[nodiscard]] Command evaluateCommand();
[[nodiscard]] Command fuseCommand();

/// As `new` and `status` print it.
[[nodiscard]] QString schemeLine(const Scheme& scheme);

} // namespace droll
