#pragma once

#include "core/model/time.h"

#include <QString>

#include <vector>

namespace droll {

struct ClipRow {
    QString video;   ///< As written; matchVideo finds the video that it means.
    TimeRange range; ///< Never empty.
    QString subject; ///< Empty if not stated.
    qint64 line = 0;

    bool operator==(const ClipRow&) const = default;
};

/// Reads a table of `video,start,end` and perhaps `subject`, in the file's order; overlaps stay as they are.
/// Or reads an ELAN or subtitle file, or a folder of them; "PATH#TIER" chooses ELAN's tier.
/// Throws Error for a bad row, for a video with two subjects, and for a file with no clip.
[[nodiscard]] std::vector<ClipRow> readClips(const QString& path);

} // namespace droll
