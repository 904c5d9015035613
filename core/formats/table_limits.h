#pragma once

#include <QtGlobal>

#include <cstddef>

namespace droll {

/// Past these, a file is refused. docs/formats.md states them.
inline constexpr qint64 largestTableMegabytes = 512;
inline constexpr qint64 largestTableBytes = largestTableMegabytes << 20;
inline constexpr std::size_t longestRowBytes = 1 << 20;
inline constexpr std::size_t mostColumns = 16'384;
inline constexpr std::size_t mostRaters = 1'000;
inline constexpr std::size_t mostRatingsInTable = 50'000'000;
inline constexpr std::size_t mostFramesInImport = 100'000'000;

/// A header is looked for in this many rows, and not past this many that hold several numbers.
inline constexpr int mostRowsAboveHeader = 100;
inline constexpr int mostNumberRowsAboveHeader = 5;

} // namespace droll
