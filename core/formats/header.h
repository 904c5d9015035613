#pragma once

#include "core/formats/rows.h"
#include "core/formats/time_unit.h"

#include <functional>
#include <initializer_list>
#include <optional>
#include <string>

namespace droll {

/// A cell as it is compared with known names: in lower case, without spaces, underscores, hyphens, points and #.
[[nodiscard]] std::string keyOf(std::string_view cell);

/// A row read as the names of columns.
class Header {
public:
    using Keys = std::initializer_list<std::string_view>;

    explicit Header(const Rows& rows);

    /// The number of columns up to the last that has a name.
    [[nodiscard]] std::size_t width() const { return columns_.size(); }
    [[nodiscard]] QString name(std::size_t column) const { return row_.text(column); }
    /// The name without a unit in brackets.
    [[nodiscard]] QString label(std::size_t column) const;
    /// The name's key without its unit: "time" for "Time (ms)" and "time_ms".
    [[nodiscard]] const std::string& key(std::size_t column) const { return columns_[column].key; }
    [[nodiscard]] bool has(Keys keys) const;
    /// The column of the first of these keys that has one. Throws Error if two columns have that key.
    [[nodiscard]] std::optional<std::size_t> find(Keys keys) const;
    /// The column of this name, as its format spells it. Throws Error if there is none.
    [[nodiscard]] std::size_t require(const char* name) const;
    /// The unit that the name states, or Auto. Throws Error for one that is no unit of time.
    [[nodiscard]] TimeUnit timeUnit(std::size_t column) const;
    /// The Error for a row that has nothing in a column that needs something.
    [[nodiscard]] Error emptyCell(const Rows& row, std::size_t column) const;
    /// An Error placed at the header.
    [[nodiscard]] Error error(QString cause, QString remedy) const;

private:
    struct Column {
        std::string key;
        std::string unit;
    };

    Rows row_;
    std::vector<Column> columns_;
};

/// The names that mean the same in every table.
inline const Header::Keys videoKeys{"video", "videoid", "videoname", "videofile", "media", "stimulus"};
inline const Header::Keys subjectKeys{"subject", "subjectid"};
inline const Header::Keys timeKeys{"time", "videotime", "mediatime", "timestamp", "second", "seconds",
                                   "sec",  "ms",        "zeit",      "timesec",   "t"};
inline const Header::Keys startKeys{"start", "starttime", "begin", "begintime", "onset"};
inline const Header::Keys endKeys{"end", "endtime", "stop", "offset"};

/// Moves `rows` through those that may be a header or lie above one, and no further: a large table of something else
/// is then passed over quickly.
class HeadRows {
public:
    explicit HeadRows(Rows& rows) : rows_(rows) {}

    bool next();
    /// How many cells of the row look like numbers.
    [[nodiscard]] std::size_t numbers() const { return numbers_; }

private:
    Rows& rows_;
    int seen_ = 0;
    int numberRows_ = 0;
    std::size_t numbers_ = 0;
};

/// Finds the header under whatever titles and notes there are, and leaves `rows` on it.
[[nodiscard]] std::optional<Header> seekHeader(Rows& rows, const std::function<bool(const Header&)>& fits);

} // namespace droll
