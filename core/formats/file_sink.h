#pragma once

#include "core/formats/table_writer.h"

#include <functional>

namespace droll {

/// Takes each file of an export. The path is relative, and the names in it have gone through safeFileName.
using FileSink = std::function<void(const QString& path, const QByteArray& bytes)>;

/// The table that `write` fills.
[[nodiscard]] QByteArray tableBytes(const std::function<void(TableWriter&)>& write);

/// Rounded to the nearest.
[[nodiscard]] inline qint64 wholeMilliseconds(Time time) {
    return std::chrono::round<std::chrono::milliseconds>(time).count();
}

} // namespace droll
