#include "core/formats/plain_columns.h"

#include "core/formats/numbers.h"
#include "core/model/size_limits.h"
#include "core/model/text.h"

#include <algorithm>

namespace droll {
namespace {

const Header::Keys raterKeys{"rater", "raterid", "annotator", "annotatorid", "coder", "participant", "participantid"};
/// What tools and people put beside ratings.
const Header::Keys asideKeys{"unnamed:0", "index", "row",     "frame",    "button", "note",
                             "notes",     "date",  "comment", "comments", "style",  "confidence"};

std::vector<Scheme> schemesToTry(const ReadOptions& options) {
    return options.scheme ? std::vector{*options.scheme} : std::vector{Scheme::humor(), Scheme::valenceArousal()};
}

/// The columns that name every dimension of a scheme, or X and Y; none if there are no such.
std::vector<std::size_t> namedAxes(const Header& header, const std::vector<std::size_t>& columns,
                                   const ReadOptions& options) {
    std::vector<Scheme> schemes = schemesToTry(options);
    schemes.push_back(Scheme::withDimensions({"x", "y"}));
    for (const Scheme& scheme : schemes) {
        std::vector<std::size_t> named;
        std::ranges::copy_if(columns, std::back_inserter(named), [&](std::size_t column) {
            return scheme.dimensionNamed(header.label(column)).has_value();
        });
        if (named.size() >= scheme.dimensions.size()) {
            return named;
        }
    }
    return {};
}

/// Without the columns that hold words and never a number. An empty one stays if it has a name: it may be a rater who
/// did not rate.
std::vector<std::size_t> withoutWords(std::vector<std::size_t> columns, const Header& header, const Rows& rows) {
    for (const auto& [column, words] : columnsWithoutNumbers(rows, columns)) {
        if (words || header.key(column).empty()) {
            std::erase(columns, column);
        }
    }
    return columns;
}

bool isAside(const Header& header, std::size_t column, std::size_t time) {
    // pandas and R write row numbers first, under no name. Right of the time, short names such as ID and MS may be
    // raters' initials.
    const std::string& key = header.key(column);
    if (key.size() <= 2) {
        return column < time && (key.empty() || key == "id");
    }
    return std::ranges::count(asideKeys, key) + std::ranges::count(timeKeys, key) > 0;
}

void chooseValues(PlainColumns& at, const Header& header, const Rows& rows, const ReadOptions& options) {
    std::vector<std::size_t> others;
    for (std::size_t column = 0; column < header.width(); ++column) {
        if (column != at.time && column != at.end && column != at.rater && column != at.video && column != at.subject) {
            others.push_back(column);
        }
    }
    if (options.layout != Layout::Wide) {
        at.values = namedAxes(header, others, options);
    }
    at.axesNamed = !at.values.empty();
    if (!at.axesNamed) {
        std::ranges::copy_if(others, std::back_inserter(at.values),
                             [&](std::size_t column) { return !isAside(header, column, at.time); });
        at.values = withoutWords(at.values, header, rows);
    }
    for (const std::size_t column : others) {
        if (!std::ranges::binary_search(at.values, column) && !header.key(column).empty()) {
            at.ignored.append(header.label(column));
        }
    }
}

void checkValues(const PlainColumns& at, const Header& header) {
    if (at.values.empty()) {
        throw header.error(Tr::tr("The table has times but no column of ratings."),
                           Tr::tr("Add a column of numbers, named after what was rated."));
    }
    if (at.values.size() > mostRaters) {
        throw header.error(Tr::tr("The table has more than %1 columns of ratings.").arg(mostRaters),
                           Tr::tr("Check that it holds ratings, with one column for each rater."));
    }
    QStringList names;
    for (const std::size_t column : at.values) {
        const QString name = at.layout == Layout::Wide ? header.name(column) : header.label(column).toLower();
        if (name.isEmpty()) {
            throw header.error(Tr::tr("Column %1 has no name.").arg(column + 1), Tr::tr("Name it, or delete it."));
        }
        if (names.contains(name)) {
            throw header.error(Tr::tr("Two columns are named “%1”.").arg(name), Tr::tr("Rename or delete one."));
        }
        names.append(name);
    }
    if (at.layout != Layout::Wide && at.values.size() > mostDimensions) {
        throw header.error(Tr::tr("It is not clear which of these columns are the ratings: %1.").arg(listSome(names)),
                           Tr::tr("Keep two at most, or name them after the dimensions of the study's scheme."));
    }
    if (at.layout != Layout::Long && at.rater) {
        throw header.error(Tr::tr("The table has a column of raters, so it is a long table."),
                           Tr::tr("Leave the layout to Droll, or choose long."));
    }
}

} // namespace

bool namesTimes(const Header& header) {
    return header.width() > 1 && (header.has(timeKeys) || (header.has(startKeys) && header.has(endKeys)));
}

QString whyNotRatings(const Header& header) {
    if (header.has(raterKeys)) {
        return {};
    }
    if (header.has({"segmentid", "subjid", "segment"})) {
        return Tr::tr("It holds features or labels of segments.");
    }
    if (!header.has(timeKeys) && (header.has(videoKeys) || header.has(subjectKeys) || header.width() == 2)) {
        return Tr::tr("It holds stretches of video with no rater, such as clips or a gold standard.");
    }
    return {};
}

void refuseRatingsWithoutTimes(const Table& table, const ReadOptions& options) {
    Rows rows(table);
    const std::vector<Scheme> schemes = schemesToTry(options);
    const auto header = seekHeader(rows, [&](const Header& row) {
        std::size_t dimensions = 0;
        for (std::size_t column = 0; column < row.width(); ++column) {
            const auto names = [&](const Scheme& scheme) {
                return scheme.dimensionNamed(row.label(column)).has_value();
            };
            dimensions += std::ranges::any_of(schemes, names) || row.key(column) == "value" ? 1 : 0;
        }
        const bool named = row.has(raterKeys) && row.has(videoKeys);
        return dimensions > 0 && (named || (row.width() > 1 && row.width() <= dimensions + 1));
    });
    if (header && (header->has(raterKeys) || (rows.next() && looksNumeric(rows.cell(0))))) {
        throw header->error(Tr::tr("The table has ratings but no column of times."),
                            Tr::tr("Name that column “time”, or give the columns start and end."));
    }
    if (Rows first(table); first.next() && first.filled() > 1 && first.filled() <= 4 && looksNumeric(first.cell(0)) &&
                           looksNumeric(first.cell(1))) {
        throw first.error(Tr::tr("The table has numbers but no header."),
                          Tr::tr("Add a first row that names the columns, such as time,value."));
    }
}

PlainColumns plainColumnsOf(const Header& header, const Rows& rows, const ReadOptions& options) {
    PlainColumns at{
        .rater = header.find(raterKeys), .video = header.find(videoKeys), .subject = header.find(subjectKeys)};
    const auto start = header.has(timeKeys) ? std::nullopt : header.find(startKeys);
    at.end = start ? header.find(endKeys) : std::nullopt;
    at.time = (at.end ? start : header.find(timeKeys)).value_or(0);
    chooseValues(at, header, rows, options);
    at.layout = options.layout;
    if (at.layout == Layout::Auto) {
        const bool wide = !at.rater && at.values.size() > mostDimensions;
        at.layout = wide ? Layout::Wide : at.rater || at.video ? Layout::Long : Layout::Trace;
    }
    checkValues(at, header);
    return at;
}

} // namespace droll
