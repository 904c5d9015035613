#pragma once

#include "app/commands/command_line.h"
#include "core/model/error.h"

namespace droll {

[[nodiscard]] Command featuresCommand();

/// Prints what went wrong in a batch as warnings. If nothing in it succeeded, the last is thrown instead.
void reportBatch(const Warnings& failures, bool anySucceeded);

} // namespace droll
