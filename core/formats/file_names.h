#pragma once

#include <QString>

namespace droll {

/// A name of a rater, video or subject as one part of a path on any system. What could leave the folder, hide the file
/// or be refused by Windows is written as in a URL, so "../x" is "%2E.%2Fx".
[[nodiscard]] QString safeFileName(const QString& name);

/// The name that safeFileName turns into this; any other text stays as it is.
[[nodiscard]] QString nameInFileName(const QString& part);

} // namespace droll
