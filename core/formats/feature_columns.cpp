#include "core/formats/feature_columns.h"

#include "core/formats/feature_rows.h"

#include <QRegularExpression>

#include <algorithm>

namespace droll {
namespace {

using FeatureFormat = FeatureColumns::Format;

/// Py-Feat names two columns "frame", which Header::find would refuse.
FeatureColumns::Index firstWithKey(const Header& header, Header::Keys keys) {
    for (const std::string_view key : keys) {
        for (std::size_t column = 0; column < header.width(); ++column) {
            if (header.key(column) == key) {
                return column;
            }
        }
    }
    return std::nullopt;
}

FeatureFormat featureFormatOf(const Header& header) {
    if (header.has({"facerectx", "approxtime"})) {
        return FeatureFormat::PyFeat;
    }
    if (header.has({"timestamp"}) && header.has({"confidence"}) && header.has({"success"})) {
        return FeatureFormat::OpenFace;
    }
    if (header.has({"timestamp"}) && header.has({"segmentid", "subjid"})) {
        return FeatureFormat::Muse;
    }
    const bool python = header.has({"file"}) && header.has({"start"}) && header.has({"end"});
    return python || header.has({"frametime"}) ? FeatureFormat::OpenSmile : FeatureFormat::Plain;
}

/// Whether the column says something about the row and measures nothing.
bool isBookkeeping(const std::string& key, FeatureFormat format) {
    static const Header::Keys anywhere{"",           "unnamed:0",   "index",       "frame",   "frame1",
                                       "frameindex", "framenumber", "framelength", "subject", "subjectid",
                                       "approxtime", "class",       "faceid"};
    return std::ranges::find(anywhere, key) != anywhere.end() ||
           (format == FeatureFormat::PyFeat && key.starts_with("identity")) ||
           (format == FeatureFormat::OpenFace && key == "confidence");
}

void findFeatureRoles(FeatureColumns& columns, const Header& header) {
    columns.format = featureFormatOf(header);
    columns.name = firstWithKey(header, videoKeys);
    columns.name = columns.name
                       ? columns.name
                       : firstWithKey(header, {"segmentid", "subjid", "file", "filename", "name", "instancename"});
    columns.frame = firstWithKey(header, {"frame", "frameindex", "framenumber"});
    columns.start = header.find(startKeys);
    columns.end = columns.start ? header.find(endKeys) : std::nullopt;
    if (!columns.end) {
        for (const auto& stamp : {header.find({"frametime"}), header.find(timeKeys)}) {
            columns.start = stamp ? stamp : columns.start;
        }
    }
    if (columns.start) {
        columns.startUnit =
            columns.format == FeatureFormat::Muse ? TimeUnit::Milliseconds : header.timeUnit(*columns.start);
    }
    if (columns.end) {
        columns.endUnit = header.timeUnit(*columns.end);
    }
    if (columns.format == FeatureFormat::OpenFace) {
        columns.success = header.find({"success"});
        columns.faceId = header.find({"faceid"});
    } else if (columns.format == FeatureFormat::PyFeat) {
        columns.name = header.find({"input"});
        columns.wholeSecond = header.find({"approxtime"});
        columns.faceWidth = header.find({"facerectwidth"});
    }
}

/// pandas names columns 0, 1, 2, … where they had no names.
bool countsColumns(const Rows& rows) {
    const std::size_t first = rows.cell(0).empty() ? 1 : 0;
    for (std::size_t column = first; column < rows.filled(); ++column) {
        if (rows.cell(column) != std::to_string(column - first)) {
            return false;
        }
    }
    return rows.filled() > 1;
}

bool isWord(const std::string& key) {
    return !looksNumeric(key) && !meansMissing(key) && key != "inf";
}

bool namesColumns(const Header& header) {
    for (std::size_t column = 0; column < header.width(); ++column) {
        if (isWord(header.key(column))) {
            return true;
        }
    }
    return false;
}

bool stampsFeatures(const Header& header) {
    return header.has(timeKeys) || header.has(startKeys) ||
           header.has({"frametime", "frame", "frameindex", "framenumber"});
}

/// The columns of a table that has no words above its numbers, or only a title.
FeatureColumns columnsOfNumbers(Rows& rows) {
    Rows first = rows;
    while (first.next() && namesColumns(Header(first))) {
        rows = first;
    }
    const bool counted = countsColumns(first);
    FeatureColumns columns{.width = counted ? first.filled() : std::max<std::size_t>(first.size(), 1)};
    for (std::size_t column = counted && first.cell(0).empty() ? 1 : 0; column < columns.width; ++column) {
        columns.values.push_back(column);
    }
    if (counted) {
        rows = first;
    }
    return columns;
}

/// The header of a table without times. A row with a word among its numbers must not pass for it, or all rows after it
/// would move up; so it is the first of the widest rows above the numbers, unless that is a note with a number in it.
std::optional<Header> seekUntimedHeader(Rows& rows) {
    std::optional<Rows> found;
    bool noted = false;
    Rows ahead = rows;
    for (HeadRows head(ahead); head.next();) {
        const std::size_t width = found ? found->filled() : 0;
        if (!namesColumns(Header(ahead))) {
            found = ahead.filled() > width && width == 1 ? std::nullopt : found;
            break;
        }
        if (ahead.filled() > width || (noted && ahead.filled() == width && head.numbers() == 0)) {
            found = ahead;
            noted = head.numbers() > 0;
        }
    }
    if (!found) {
        return std::nullopt;
    }
    rows = *found;
    return Header(rows);
}

/// Takes the columns that hold words and never a number out of the values.
void setWordsAside(FeatureColumns& columns, const Header& header, const Rows& rows) {
    for (const auto& [column, words] : columnsWithoutNumbers(rows, columns.values)) {
        if (words) {
            std::erase(columns.values, column);
            columns.wordNames.append(header.name(column));
        }
    }
}

} // namespace

QString FeatureColumns::formatName() const {
    const QStringList names{Tr::tr("plain table"), "openSMILE", "Py-Feat", "OpenFace", "MuSe"};
    return names[static_cast<int>(format)];
}

std::vector<Table> sheetsOfFeatures(std::vector<Table> tables) {
    const auto lacksNumbers = [](const Table& table) {
        Rows rows(table);
        for (HeadRows head(rows); head.next();) {
            if (head.numbers() > 1 || head.numbers() == rows.filled()) {
                return false;
            }
        }
        return true;
    };
    const auto lacksTimes = [](const Table& table) {
        Rows rows(table);
        return !seekHeader(rows, stampsFeatures);
    };
    const auto dropUnlessAll = [&](const auto& lacks) {
        if (tables.size() > 1 && !std::ranges::all_of(tables, lacks)) {
            std::erase_if(tables, lacks);
        }
    };
    dropUnlessAll(lacksNumbers);
    dropUnlessAll(lacksTimes);
    return tables;
}

FeatureColumns seekFeatureColumns(Rows& rows, const QStringList& patterns) {
    Rows onHeader = rows;
    std::optional<Header> header = seekHeader(onHeader, stampsFeatures);
    header = header ? header : seekUntimedHeader(onHeader);
    if (!header) {
        if (!patterns.isEmpty()) {
            throw Error(Tr::tr("The columns have no names to choose by."), Tr::tr("Take all columns."),
                        rows.table().place);
        }
        return columnsOfNumbers(rows);
    }
    rows = onHeader;
    FeatureColumns columns{.width = header->width()};
    findFeatureRoles(columns, *header);
    std::vector<QRegularExpression> wanted;
    wanted.reserve(static_cast<std::size_t>(patterns.size()));
    for (const QString& pattern : patterns) {
        wanted.push_back(QRegularExpression::fromWildcard(pattern.trimmed(), Qt::CaseInsensitive));
    }
    const std::array roles{columns.name, columns.start, columns.end, columns.success};
    for (std::size_t column = 0; column < header->width(); ++column) {
        const auto fits = [&](const QRegularExpression& pattern) { return header->name(column).contains(pattern); };
        if (std::ranges::count(roles, FeatureColumns::Index(column)) == 0 &&
            (wanted.empty() ? !isBookkeeping(header->key(column), columns.format)
                            : std::ranges::any_of(wanted, fits))) {
            columns.values.push_back(column);
        }
    }
    setWordsAside(columns, *header, rows);
    if (columns.values.empty()) {
        throw header->error(patterns.isEmpty() ? Tr::tr("The table has no columns of features.")
                                               : Tr::tr("No column is named like %1.").arg(patterns.join(", ")),
                            Tr::tr("Check the file and the names of its columns."));
    }
    columns.valueNames = featureNames(*header, columns.values);
    return columns;
}

} // namespace droll
