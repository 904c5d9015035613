#include "core/formats/feature_files.h"

#include "core/formats/feature_columns.h"
#include "core/formats/feature_rows.h"
#include "core/formats/feature_times.h"
#include "core/formats/npy.h"
#include "core/formats/rating_files.h"
#include "core/formats/table_limits.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace droll {
namespace {

/// The same rows under a header of the attributes' names, each on the line that it was on.
Table arffAsTable(Table table) {
    static const QRegularExpression attribute(R"re(^\s*@attribute\s+(?:'([^']*)'|"([^"]*)"|(\S+)))re",
                                              QRegularExpression::CaseInsensitiveOption);
    QByteArrayList names;
    QByteArray text;
    bool inData = false;
    for (const QByteArray& whole : table.text.split('\n')) {
        const QByteArray line = whole.trimmed();
        if (inData && !line.startsWith('%')) {
            text += QByteArray(line).replace('\'', '"').replace(",?", ",NaN");
        } else if (const QRegularExpressionMatch match = attribute.match(QString::fromUtf8(line)); match.hasMatch()) {
            names.append('"' + match.captured(match.lastCapturedIndex()).toUtf8() + '"');
        } else if (line.toLower() == "@data") {
            inData = true;
            text += names.join(',');
        }
        text += '\n';
    }
    table.text = text;
    table.separator = ',';
    return table;
}

/// Also as pandas writes a length of time: "0 days 00:00:01.500000".
Time featureTimeIn(const Rows& rows, Numbers& numbers, std::size_t column, TimeUnit unit) {
    if (rows.cell(column).find(" day") == std::string_view::npos) {
        return numbers.time(column, unit);
    }
    static const QRegularExpression form(R"(^([0-3]) days?(?: (\d\d):(\d\d):(\d\d(?:\.\d+)?))?$)");
    const QRegularExpressionMatch parts = form.match(rows.text(column));
    if (!parts.hasMatch()) {
        throw rows.error(Tr::tr("“%1” is not a time in the video.").arg(rows.text(column)),
                         Tr::tr("Write seconds, m:ss or h:mm:ss."));
    }
    const auto part = [&](int index) { return parts.captured(index).toDouble(); };
    return fromSeconds(((part(1) * 24 + part(2)) * 60 + part(3)) * 60 + part(4));
}

FeatureStamp stampOfRow(const Rows& rows, Numbers& numbers, const FeatureColumns& columns, std::size_t index) {
    FeatureStamp stamp{.row = index, .line = rows.line(), .frame = static_cast<double>(index)};
    if (columns.start) {
        stamp.time.start = featureTimeIn(rows, numbers, *columns.start, columns.startUnit);
    } else if (columns.frame) {
        stamp.frame = numbers.value(*columns.frame);
        if (!(stamp.frame >= 0)) {
            throw rows.error(Tr::tr("The frame number is missing or negative."),
                             Tr::tr("Fill it in, or delete the row."));
        }
    }
    if (columns.end) {
        stamp.time.end = featureTimeIn(rows, numbers, *columns.end, columns.endUnit);
        if (stamp.time.empty()) {
            throw rows.error(Tr::tr("The row's end is not after its start."), Tr::tr("Correct the two times."));
        }
    }
    if (columns.wholeSecond) {
        stamp.wholeSecond = toSeconds(numbers.time(*columns.wholeSecond, TimeUnit::Auto));
    }
    if (const FeatureColumns::Index face = columns.faceId ? columns.faceId : columns.faceWidth) {
        stamp.face = numbers.value(*face);
    }
    // Either tool may fill a frame that has no face with zeros.
    stamp.failed = (columns.success && numbers.flag(*columns.success) != 1) || (columns.faceWidth && !(stamp.face > 0));
    return stamp;
}

/// Where rows are counted, one of empty cells may be a step without values or mere layout, and all later times hang on
/// it.
void refuseEmptyStep(const Rows& before, const Rows& rows) {
    const std::string_view last = before.cell(before.size() - 1);
    const std::string_view between(last.data() + last.size(), rows.cell(0).data());
    if (rows.line() > before.line() + 1 && (rows.size() == 1 || between.find(rows.table().separator) != between.npos)) {
        throw Error(Tr::tr("An empty row in a table without times may be a step or not."),
                    Tr::tr("Write NaN in its cells, or delete it."), atLine(rows.table().place, before.line() + 1));
    }
}

struct NamedRows {
    std::vector<FeatureStamp> stamps;
    std::vector<float> values;
};

std::map<QString, NamedRows> readNamedRows(Rows& rows, const FeatureColumns& columns) {
    std::map<QString, NamedRows> byName;
    const std::size_t width = columns.values.size();
    Numbers numbers(rows);
    NamedRows* current = nullptr;
    std::string_view currentName;
    std::optional<Rows> before = rows.line() > 0 && rows.size() == columns.width ? std::optional(rows) : std::nullopt;
    while (rows.nextOf(columns.width)) {
        if (!columns.start && !columns.frame) {
            if (before) {
                refuseEmptyStep(*before, rows);
            }
            before = rows;
        }
        const std::string_view name = columns.name ? rows.cell(*columns.name) : std::string_view();
        if (std::exchange(currentName, name) != name || current == nullptr) {
            rows.refuseTotals(columns.name.value_or(0));
            const QString text = columns.name ? rows.text(*columns.name) : QString();
            current = &byName[text.size() > 1 && text.startsWith('\'') && text.endsWith('\'') ? text.mid(1).chopped(1)
                                                                                              : text];
        }
        current->stamps.push_back(stampOfRow(rows, numbers, columns, current->stamps.size()));
        current->values.resize(current->values.size() + width, missingFeature);
        if (!current->stamps.back().failed) {
            readFeatureCells(rows, numbers, columns.values, std::span(current->values).last(width));
        }
    }
    numbers.finish();
    return byName;
}

FeaturePiece timedPiece(FeaturePiece piece, NamedRows read, const FeatureColumns& columns,
                        const FeatureReading& reading) {
    giveTimes(read.stamps, columns, reading.hertz, piece);
    const std::size_t width = piece.kind.width;
    piece.rows = {std::move(read.values), width};
    if (read.stamps.size() != piece.rows.rows() || !std::ranges::is_sorted(read.stamps, {}, &FeatureStamp::row)) {
        std::vector<float> values;
        values.reserve(read.stamps.size() * width);
        for (const FeatureStamp& stamp : read.stamps) {
            std::ranges::copy(piece.rows.row(stamp.row), std::back_inserter(values));
        }
        piece.rows = {std::move(values), width};
    }
    std::ranges::transform(read.stamps, std::back_inserter(piece.times), &FeatureStamp::time);
    return piece;
}

std::vector<FeaturePiece> readArray(const QString& path, const FeatureReading& reading) {
    const QByteArray bytes = readFileBytes(path);
    const NpyArray array = npyArrayIn(bytes, path);
    if (array.rows == 0) {
        return {};
    }
    if (array.rows > static_cast<std::size_t>(mostLines)) {
        throw Error(tooManyRows(path));
    }
    NamedRows read{{}, npyValues(array, path)};
    read.stamps.reserve(array.rows);
    for (std::size_t row = 0; row < array.rows; ++row) {
        read.stamps.push_back({.row = row, .frame = static_cast<double>(row)});
    }
    return {timedPiece({{}, path, "NumPy", {}, {{}, array.width}, {}, {}}, std::move(read), {}, reading)};
}

bool endsIn(const QString& path, const char* suffix) {
    return QFileInfo(path).suffix().compare(suffix, Qt::CaseInsensitive) == 0;
}

} // namespace

bool isFeatureFileName(const QString& path) {
    if (endsIn(path, "npy") || endsIn(path, "arff")) {
        return !QFileInfo(path).fileName().startsWith('.');
    }
    // OpenFace writes its settings beside each table.
    return isTableName(path) && !path.endsWith("_of_details.txt");
}

std::vector<FeaturePiece> readFeatureFile(const QString& path, const FeatureReading& reading) {
    if (endsIn(path, "npy")) {
        return readArray(path, reading);
    }
    std::vector<FeaturePiece> pieces;
    for (const Table& given : sheetsOfFeatures(readTables(path))) {
        const Table table = endsIn(path, "arff") ? arffAsTable(given) : given;
        Rows rows(table);
        const FeatureColumns columns = seekFeatureColumns(rows, reading.columns);
        const FeatureKind kind{{}, columns.values.size(), columns.valueNames};
        Warnings warnings;
        if (!columns.wordNames.isEmpty()) {
            warnings.push_back(
                {Tr::tr("These columns hold words and were left out: %1.").arg(listSome(columns.wordNames))});
        }
        for (auto& [name, read] : readNamedRows(rows, columns)) {
            pieces.push_back(timedPiece({name, table.place, columns.formatName(), {}, kind, {}, {}, 0, warnings},
                                        std::move(read), columns, reading));
        }
    }
    return pieces;
}

} // namespace droll
