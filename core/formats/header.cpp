#include "core/formats/header.h"

#include "core/formats/numbers.h"
#include "core/formats/table_limits.h"
#include "core/model/text.h"

#include <algorithm>

namespace droll {
namespace {

bool isOneOf(std::string_view key, Header::Keys keys) {
    return std::ranges::find(keys, key) != keys.end();
}

std::optional<TimeUnit> unitNamed(std::string_view key) {
    if (isOneOf(key, {"s", "sec", "secs", "second", "seconds", "sek", "sekunden"})) {
        return TimeUnit::Seconds;
    }
    if (isOneOf(key, {"ms", "msec", "msecs", "millis", "millisecond", "milliseconds"})) {
        return TimeUnit::Milliseconds;
    }
    if (isOneOf(key, {"min", "mins", "minute", "minutes"})) {
        return TimeUnit::Minutes;
    }
    return std::nullopt;
}

} // namespace

std::string keyOf(std::string_view cell) {
    std::string key;
    for (const char letter : cell) {
        if (letter >= 'A' && letter <= 'Z') {
            key.push_back(static_cast<char>(letter - 'A' + 'a'));
        } else if (std::string_view(" _-.#\t\v\r\n\xC2\xA0").find(letter) == std::string_view::npos) {
            key.push_back(letter);
        }
    }
    return key;
}

Header::Header(const Rows& rows) : row_(rows) {
    const std::size_t width = rows.filled();
    columns_.reserve(width);
    for (std::size_t column = 0; column < width; ++column) {
        const std::string_view name = rows.cell(column);
        if (looksNumeric(name)) {
            columns_.push_back({std::string(name), {}});
            continue;
        }
        const std::size_t bracket = name.find_first_of("([");
        const std::size_t gap = name.find_last_of(" _./");
        if (bracket != std::string_view::npos && bracket > 0 && (name.ends_with(')') || name.ends_with(']'))) {
            columns_.push_back(
                {keyOf(name.substr(0, bracket)), keyOf(name.substr(bracket + 1, name.size() - bracket - 2))});
        } else if (gap != std::string_view::npos && unitNamed(keyOf(name.substr(gap + 1)))) {
            const std::string_view front = name.substr(0, gap);
            columns_.push_back(
                {keyOf(front.ends_with(" in") ? front.substr(0, gap - 3) : front), keyOf(name.substr(gap + 1))});
        } else {
            columns_.push_back({keyOf(name), {}});
        }
    }
}

QString Header::label(std::size_t column) const {
    const QString name = row_.text(column);
    const qsizetype bracket = name.lastIndexOf(name.endsWith(']') ? '[' : '(');
    return bracket > 0 && !columns_[column].unit.empty() ? name.left(bracket).trimmed() : name;
}

bool Header::has(Keys keys) const {
    return std::ranges::any_of(columns_, [&](const Column& column) { return isOneOf(column.key, keys); });
}

std::optional<std::size_t> Header::find(Keys keys) const {
    for (const std::string_view key : keys) {
        const auto first = std::ranges::find(columns_, key, &Column::key);
        if (first == columns_.end()) {
            continue;
        }
        const auto column = static_cast<std::size_t>(first - columns_.begin());
        if (std::ranges::count(columns_, key, &Column::key) > 1) {
            throw error(Tr::tr("Two columns are named “%1”.").arg(label(column)), Tr::tr("Rename or delete one."));
        }
        return column;
    }
    return std::nullopt;
}

std::size_t Header::require(const char* name) const {
    if (const auto found = find({keyOf(name)})) {
        return *found;
    }
    throw error(Tr::tr("The table has no column “%1”.").arg(name),
                Tr::tr("Give the column that name, or copy the file again from its source."));
}

TimeUnit Header::timeUnit(std::size_t column) const {
    const auto& [key, unit] = columns_[column];
    if (unit.empty() || unit.find(":ss") != std::string::npos) {
        return unitNamed(key).value_or(TimeUnit::Auto);
    }
    if (const auto named = unitNamed(unit.starts_with("in") ? unit.substr(2) : unit)) {
        return *named;
    }
    throw error(Tr::tr("The column “%1” has a unit of time that Droll does not know.").arg(row_.text(column)),
                Tr::tr("Give the times in s, ms or min."));
}

Error Header::emptyCell(const Rows& row, std::size_t column) const {
    return row.error(Tr::tr("The cell under “%1” is empty.").arg(name(column)), Tr::tr("Fill it in on every row."));
}

Error Header::error(QString cause, QString remedy) const {
    return row_.error(std::move(cause), std::move(remedy));
}

bool HeadRows::next() {
    if (seen_++ > mostRowsAboveHeader || numberRows_ > mostNumberRowsAboveHeader || !rows_.next()) {
        return false;
    }
    numbers_ = 0;
    for (std::size_t column = 0; column < rows_.size(); ++column) {
        numbers_ += looksNumeric(rows_.cell(column)) ? 1 : 0;
    }
    numberRows_ += numbers_ > 1 ? 1 : 0;
    return true;
}

std::optional<Header> seekHeader(Rows& rows, const std::function<bool(const Header&)>& fits) {
    // A note such as "Time, 10:15" may fit too, so rows of numbers that follow settle it.
    std::optional<Rows> found;
    std::size_t foundWidth = 0;
    Rows ahead = rows;
    for (HeadRows head(ahead); head.next();) {
        const std::size_t numbers = head.numbers();
        const bool data = found && numbers > 0 && (numbers > 1 || ahead.filled() > 2);
        // Raters may be numbered, so a wider row of numbers can still be the header.
        if ((!data || ahead.filled() > foundWidth) && numbers < ahead.filled() && fits(Header(ahead))) {
            found = ahead;
            foundWidth = ahead.filled();
        } else if (data) {
            break;
        }
    }
    if (!found) {
        return std::nullopt;
    }
    rows = *found;
    return Header(rows);
}

} // namespace droll
