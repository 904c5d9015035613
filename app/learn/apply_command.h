#pragma once

#include "app/commands/command_line.h"
#include "core/runs/saved_model.h"

namespace droll {

[[nodiscard]] Command applyCommand();

/// Why the model's predictions for the dataset's subjects may mislead.
[[nodiscard]] Warnings caveatsOf(const SavedModel& model, const Dataset& dataset, const QString& modelPath);

} // namespace droll
