#pragma once

#include "core/formats/importer.h"

namespace droll {

/// The counts of one table's values, with the table's place.
struct PlacedScaler {
    Scaler scaler;
    QString place;
};

/// Adds ranges, counts and doubts about the range to the report. Throws Error, with the range that the values seem to
/// have, if over a quarter of those that are not zero lie past their range.
void reportValues(const std::vector<PlacedScaler>& scalers, const ReadOptions& options, ReadReport& report);

} // namespace droll
