#pragma once

#include "core/model/job.h"

#include <QString>

namespace droll {

/// Where writeDemo puts the study in this folder.
[[nodiscard]] QString demoPathIn(const QString& folder);

/// Writes the simulated demo study and a folder of its videos, and returns the study's path. It makes the folder if
/// need be, replaces nothing, and leaves nothing behind if it fails or is cancelled. It needs a QGuiApplication, which
/// may be on the offscreen platform, but not the GUI thread. Throws Error, also if the study exists.
QString writeDemo(const QString& folder, const Job& job = {});

} // namespace droll
