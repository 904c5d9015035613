#pragma once

#include <QString>

namespace droll {

/// The path of a data file that another project provides, such as "dlib/NAME.dat". It is looked for in the folder
/// `share` beside the program's own, then in the user's and the system's data folders. If it is in none, the result is
/// `whereBuilt`, the place where the build found it.
[[nodiscard]] QString installedData(const QString& relativePath, const QString& whereBuilt);

} // namespace droll
