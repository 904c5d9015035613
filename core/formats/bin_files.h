#pragma once

#include "core/formats/importer.h"

// What DARMA's and CARMA's files have in common.
namespace droll {

/// The cells of the header's last row.
inline constexpr std::string_view headerMarker = "%%%%%%";
inline constexpr double darmaMissing = 9999;
/// Stamps that lie further apart have a gap between them.
inline constexpr Time longestBin = std::chrono::seconds(4);

/// From one or more rows, in any order, that are stamped at the end of their bins.
void fillFromBins(ImportedTake& take, StampedRows& bins, const Table& table, const Import& import);

/// Names a take, whose media file is known, after the path of its annotation file.
void nameAfterPath(ImportedTake& take, const QString& path, const Import& import);

} // namespace droll
