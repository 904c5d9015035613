#pragma once

#include "core/model/job.h"

#include <QString>

namespace droll {

/// Where writeDemo puts the study in this folder.
[[nodiscard]] QString demoPathIn(const QString& folder);

/// Writes the simulated demo study with its videos and features, and returns the study's path. It makes the folder if
/// need be, replaces nothing, and leaves nothing behind if it fails or is cancelled. It needs a QGuiApplication, which
/// may be on the offscreen platform, but not the GUI thread. Throws Error, also if the study exists.
QString writeDemo(const QString& folder, const Job& job = {});

/// The demo in this folder, written if it is not there. One that has never had features gets them.
QString keepDemo(const QString& folder, const Job& job = {});

} // namespace droll
