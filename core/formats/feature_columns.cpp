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

bool namesColumns(const Header& header) {
    for (std::size_t column = 0; column < header.width(); ++column) {
        const std::string& key = header.key(column);
        if (!looksNumeric(key) && !meansMissing(key) && key != "inf") {
            return true;
        }
    }
    return false;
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

/// A title above numbers passes for a header, but the row under it is wider.
bool isOnlyTitle(const Header& header, Rows rows) {
    return header.width() == 1 && rows.next() && rows.filled() > 1;
}

} // namespace

QString FeatureColumns::formatName() const {
    const QStringList names{Tr::tr("plain table"), "openSMILE", "Py-Feat", "OpenFace", "MuSe"};
    return names[static_cast<int>(format)];
}

FeatureColumns seekFeatureColumns(Rows& rows, const QStringList& patterns) {
    Rows onHeader = rows;
    // A row with a name and then numbers is never the header of a table that has one with times.
    std::optional<Header> header = seekHeader(onHeader, [](const Header& row) {
        return row.has(timeKeys) || row.has(startKeys) || row.has({"frametime", "frame", "frameindex", "framenumber"});
    });
    header = header ? header : seekHeader(onHeader, namesColumns);
    if (!header || isOnlyTitle(*header, onHeader)) {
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
    if (columns.values.empty()) {
        throw header->error(patterns.isEmpty() ? Tr::tr("The table has no columns of features.")
                                               : Tr::tr("No column is named like %1.").arg(patterns.join(", ")),
                            Tr::tr("Check the file and the names of its columns."));
    }
    columns.valueNames = featureNames(*header, columns.values);
    return columns;
}

} // namespace droll
