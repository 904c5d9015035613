#pragma once

#include "core/model/job.h"
#include "core/model/time.h"

#include <QSize>

namespace droll {

struct MediaInfo {
    /// Where the picture or the sound really ends, whichever is later. Above 0.
    Time duration{};
    /// In square pixels and the right way up; empty without a picture.
    QSize displaySize = {};
    bool hasPicture = false; ///< Cover art does not count.
    bool hasSound = false;
};

/// Measures a local file, and checks that its picture and sound can be decoded. It reads the file's start and end,
/// or all of it where the header has no duration or a wrong one. Throws Error.
[[nodiscard]] MediaInfo probeMedia(const QString& path, const Job& job = {});

} // namespace droll
