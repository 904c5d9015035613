#pragma once

#include "core/model/error.h"
#include "core/model/text.h"

#include <cstddef>

namespace droll {

/// Past these, a file is refused. docs/formats.md states them.
inline constexpr qint64 largestTableMegabytes = 1024;
inline constexpr qint64 largestTableBytes = largestTableMegabytes << 20;
inline constexpr qint64 largestWorkbookMegabytes = 512; ///< Unpacked.
inline constexpr std::size_t longestRowBytes = 1 << 20;
inline constexpr std::size_t mostColumns = 16'384;
inline constexpr qsizetype mostLines = 25'000'000;
inline constexpr std::size_t mostRatingsInTable = 50'000'000;
inline constexpr std::size_t mostTakesInImport = 500'000;
inline constexpr std::size_t mostClips = 1'000'000;
inline constexpr qint64 largestTimedTextMegabytes = 64;
inline constexpr std::size_t mostTranscriptWords = 2'000'000;
/// Frames times columns: of one video or clip, and of those in an import that a late time stamp would leave empty.
inline constexpr std::size_t mostFeatureValues = 500'000'000;
inline constexpr std::size_t mostEmptyFeatureValues = 100'000'000;

/// A header is looked for in this many rows, and not past this many that hold several numbers.
inline constexpr int mostRowsAboveHeader = 100;
inline constexpr int mostNumberRowsAboveHeader = 5;

[[nodiscard]] inline Problem tooManyRows(const QString& path) {
    return {Tr::tr("The file has more than %1 million rows.").arg(mostLines / 1'000'000),
            Tr::tr("Split it into several files."), path};
}

} // namespace droll
