#pragma once

#include "core/formats/header.h"
#include "core/formats/ratings.h"

namespace droll {

/// What the columns of a long, wide or one-trace table mean.
struct PlainColumns {
    Layout layout = Layout::Auto; ///< Never Auto.
    std::size_t time = 0;         ///< The stamp, or the start where there is an end.
    std::optional<std::size_t> end = {};
    std::optional<std::size_t> rater = {};
    std::optional<std::size_t> video = {};
    std::optional<std::size_t> subject = {};
    std::vector<std::size_t> values = {}; ///< One for each axis; in a wide table, one for each rater.
    bool axesNamed = false;               ///< The values are named after the dimensions of a scheme, or X and Y.
    QStringList ignored = {};             ///< The names of the other columns.
};

/// Whether the row names a time, or a start and an end, and something more.
[[nodiscard]] bool namesTimes(const Header& header);

/// Why a table with this header holds something other than raters' ratings; empty if it may hold them.
[[nodiscard]] QString whyNotRatings(const Header& header);

/// Throws Error if a table with no header of times looks like ratings all the same.
void refuseRatingsWithoutTimes(const Table& table, const ReadOptions& options);

/// For a header that namesTimes, with `rows` on it. Throws Error where the values are absent or in doubt.
[[nodiscard]] PlainColumns plainColumnsOf(const Header& header, const Rows& rows, const ReadOptions& options);

} // namespace droll
