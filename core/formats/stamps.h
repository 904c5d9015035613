#pragma once

#include "core/formats/ratings.h"

#include <vector>

namespace droll {

/// One row of one take. Where the row has a single stamp, `range` starts at it and its end means nothing yet.
struct StampedRow {
    TimeRange range;
    Point value;
};

using StampedRows = std::vector<StampedRow>;

/// Sorts by time. Of the rows at one stamp, the last stays.
void putInOrder(StampedRows& rows);

/// How rows that are in order follow each other.
struct Spacing {
    Time step{};       ///< The median; 0 for a lone row.
    bool even = false; ///< Every step is within 1 % of it.
};

[[nodiscard]] Spacing spacingOf(const StampedRows& rows);

/// Start for even stamps from 0, End for even ones from one step, Samples for uneven ones, and Auto for a lone one
/// and for even ones that begin later, which do not tell.
[[nodiscard]] Stamps stampsShownBy(const StampedRows& rows, Spacing spacing);

/// Gives each row, in order, the range that its stamp stands for. `stamps` is not Auto; a step of 0 is taken as 1 s.
void spreadStamps(StampedRows& rows, Stamps stamps, Time step);

} // namespace droll
