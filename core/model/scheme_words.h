#pragma once

#include <QString>

namespace droll {

/// A name from a scheme as people read it: the built-in schemes' words are translated, others stay as they are.
[[nodiscard]] QString shownName(const QString& schemeWord);

} // namespace droll
