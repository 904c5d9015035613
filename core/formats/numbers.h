#pragma once

#include "core/formats/header.h"
#include "core/formats/rows.h"
#include "core/model/time.h"

#include <optional>

namespace droll {

/// Whether the cell holds digits and nothing but what numbers and clock times are written with.
[[nodiscard]] bool looksNumeric(std::string_view cell);
/// Whether the cell is empty, or a word for a missing value such as NaN or NA.
[[nodiscard]] bool meansMissing(std::string_view cell);

/// Reads the numbers of one table, correctly rounded, and learns its decimal mark as it goes.
/// Whatever is no number, or could be two different ones, is an Error with its line and value.
class Numbers {
public:
    /// `rows` outlives this; cells come from the row that it is on at each call.
    explicit Numbers(const Rows& rows) : rows_(rows) {}

    /// Finite, or missing.
    [[nodiscard]] double value(std::size_t column);
    /// From 0 to longestVideo. A plain number is in `unit`, where Auto is seconds; m:ss and h:mm:ss are what they say.
    [[nodiscard]] Time time(std::size_t column, TimeUnit unit);
    /// Call it after the last row: only then is it known whether a number such as 1,234 stays in doubt.
    void finish() const;

private:
    struct Doubt {
        char mark;
        Error error;
    };

    double unusualValue(std::size_t column);
    double clockSeconds(std::size_t column) const;
    void noteMark(char mark, std::string_view digits, std::size_t column);

    const Rows& rows_;
    char mark_ = 0; ///< The decimal mark, once a number has shown it beyond doubt.
    std::optional<Doubt> doubt_;
};

} // namespace droll
