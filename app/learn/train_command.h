#pragma once

#include "app/commands/command_line.h"
#include "core/learning/train.h"

namespace droll {

[[nodiscard]] Command trainCommand();

/// --threads and --device. `options` must stay where it is until the command has run.
void declareTrainingFlags(Flags& flags, TrainingOptions& options);

} // namespace droll
