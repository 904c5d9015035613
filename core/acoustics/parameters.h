#pragma once

#include "core/acoustics/contours.h"

#include <QStringList>

namespace droll::acoustics {

[[nodiscard]] QStringList parameterNames();

/// Appends the 88 parameters of a window that starts at a hop of the contours and is so many samples long.
void appendParameters(const Contours& contours, std::size_t firstHop, std::size_t samples, std::vector<float>& values);

} // namespace droll::acoustics
