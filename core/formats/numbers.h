#pragma once

#include "core/formats/header.h"
#include "core/formats/rows.h"
#include "core/model/time.h"

#include <map>
#include <optional>

namespace droll {

/// Whether the cell holds digits and nothing but what numbers and clock times are written with.
[[nodiscard]] bool looksNumeric(std::string_view cell);
/// Whether the cell is empty, or a word for a missing value such as NaN or NA.
[[nodiscard]] bool meansMissing(std::string_view cell);

/// 1 or 0 if the cell says yes or no, as a spreadsheet in English, German or Spanish does; else missing.
[[nodiscard]] double truthOf(std::string_view cell);

/// Those of `columns` that hold no number in the rows after this one, each with whether it holds words.
[[nodiscard]] std::map<std::size_t, bool> columnsWithoutNumbers(Rows rows, const std::vector<std::size_t>& columns);

/// Reads the numbers of one table, correctly rounded, and learns its decimal mark as it goes.
/// Whatever is no number, or could be two different ones, is an Error with its line and value.
class Numbers {
public:
    /// `rows` outlives this; cells come from the row that it is on at each call.
    explicit Numbers(const Rows& rows) : rows_(rows) {}

    /// Finite, or missing.
    [[nodiscard]] double value(std::size_t column) {
        // Both are exact as doubles, so their quotient is correctly rounded (Clinger 1990).
        const Decimal number = shortDecimal(column);
        return number.decimals >= 0
                   ? static_cast<double>(number.digits) / static_cast<double>(powersOfTen[number.decimals])
                   : unusualValue(column);
    }
    /// The same, and 1 or 0 for a word such as TRUE or no.
    [[nodiscard]] double flag(std::size_t column);
    /// From 0 to longestVideo. A plain number is in `unit`, where Auto is seconds; m:ss and h:mm:ss are what they say.
    [[nodiscard]] Time time(std::size_t column, TimeUnit unit) {
        const auto [digits, decimals] = shortDecimal(column);
        const int exact = unit == TimeUnit::Milliseconds ? 3 : 6; // The decimals of a whole number of microseconds.
        if (unit != TimeUnit::Minutes && decimals >= 0 && decimals <= exact && digits >= 0 &&
            digits < powersOfTen[12]) {
            if (const Time time(digits * powersOfTen[exact - decimals]); time <= longestVideo) {
                return time;
            }
        }
        return unusualTime(column, unit);
    }
    /// Call it after the last row: only then is it known whether a number such as 1,234 stays in doubt.
    void finish() const;

private:
    struct Doubt {
        char mark;
        Error error;
    };

    struct Decimal {
        qint64 digits = 0;
        int decimals = -1; ///< Negative if the cell is not of the usual kind.
    };

    static constexpr std::array<qint64, 16> powersOfTen = [] {
        std::array<qint64, 16> powers{1};
        for (std::size_t i = 1; i < powers.size(); ++i) {
            powers[i] = 10 * powers[i - 1];
        }
        return powers;
    }();

    /// The usual cell, in one pass: perhaps a minus, up to 15 digits, and the decimal mark that is already known.
    [[nodiscard]] Decimal shortDecimal(std::size_t column) const {
        const std::string_view text = rows_.cell(column);
        if (text.empty() || text.size() >= powersOfTen.size()) {
            return {};
        }
        const char* end = text.data() + text.size();
        const char* first = text.data() + (text[0] == '-' ? 1 : 0);
        const char* at = first;
        qint64 digits = 0;
        const auto takeDigits = [&] {
            for (; at != end && *at >= '0' && *at <= '9'; ++at) {
                digits = digits * 10 + (*at - '0');
            }
        };
        takeDigits();
        if (at == first || (at != end && (*at != mark_ || mark_ == 0))) {
            return {};
        }
        const char* fraction = at == end ? end : ++at;
        takeDigits();
        return {text[0] == '-' ? -digits : digits, at == end ? static_cast<int>(end - fraction) : -1};
    }

    double unusualValue(std::size_t column);
    Time unusualTime(std::size_t column, TimeUnit unit);
    double clockSeconds(std::size_t column) const;
    void noteMark(char mark, std::string_view digits, std::size_t column);

    const Rows& rows_;
    char mark_ = 0; ///< The decimal mark, once a number has shown it beyond doubt.
    std::optional<Doubt> doubt_;
};

} // namespace droll
