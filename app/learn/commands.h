#pragma once

#include "app/commands/command_line.h"

// The commands of `droll-learn`, each in the file of its name. Those that share something with others, `apply`, `job`
// and `train`, have headers of their own.
namespace droll {

[[nodiscard]] Command clipsCommand();
[[nodiscard]] Command experimentCommand();
[[nodiscard]] Command facesCommand();
[[nodiscard]] Command featuresCommand();
[[nodiscard]] Command predictCommand();
[[nodiscard]] Command textCommand();
[[nodiscard]] Command transcribeCommand();

} // namespace droll
