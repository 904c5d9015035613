#pragma once

#include "core/text/text_model.h"

namespace droll {

void writeTextModel(const QString& path, const TextModel& model);
/// Throws Error for another kind of file, a damaged one or a newer format.
[[nodiscard]] TextModel readTextModel(const QString& path);

} // namespace droll
