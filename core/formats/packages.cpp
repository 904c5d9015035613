#include "core/formats/packages.h"

#include "core/formats/feature_rows.h"
#include "core/formats/file_names.h"
#include "core/formats/file_sink.h"
#include "core/formats/path_pattern.h"
#include "core/formats/rating_files.h"
#include "core/formats/sheets.h"

#include <QDir>
#include <QRegularExpression>

#include <set>

namespace droll {
namespace {

using Partition = Dataset::Partition;

/// An extractor's last window may begin a little after the clip has ended.
constexpr Time clipOverrun = std::chrono::seconds(2);
/// Bounds what one wild time stamp can allocate where no name gives a length.
constexpr Time longestRecording = std::chrono::hours(1);

Table sheetWithColumn(const QString& path, const char* name) {
    return onlySheetWith(path, [key = keyOf(name)](const Header& row) { return row.width() > 1 && row.has({key}); });
}

/// Where a header names them. Without one, the subject is first and its partition last.
struct PartitionColumns {
    qint64 headerLine = 0;
    std::size_t subject = 0;
    std::size_t partition = 0;
};

std::optional<PartitionColumns> partitionColumnsOf(const Table& table) {
    Rows rows(table);
    const std::optional<Header> header =
        seekHeader(rows, [](const Header& row) { return row.width() > 1 && row.has({"partition"}); });
    if (!header) {
        return std::nullopt;
    }
    const std::size_t partition = header->require("partition");
    std::size_t subject = header->width();
    for (const char* key : {"id", "subject", "subjectid", "subjid", "coach"}) {
        subject = std::min(subject, header->find({key}).value_or(subject));
    }
    const std::size_t firstOther = partition == 0 ? 1 : 0;
    return PartitionColumns{rows.line(), subject < header->width() ? subject : firstOther, partition};
}

Partition partitionIn(const Rows& rows, const std::optional<PartitionColumns>& named) {
    if (rows.filled() < 2) {
        return Partition::None;
    }
    const std::string key = keyOf(rows.cell(named ? named->partition : rows.filled() - 1));
    for (const Partition partition : {Partition::Train, Partition::Devel, Partition::Test}) {
        if (key == partitionNameOf(partition).toStdString()) {
            return partition;
        }
    }
    return Partition::None;
}

Error listedTwice(const Rows& rows, const QString& subject) {
    return rows.error(Tr::tr("The subject “%1” is listed twice.").arg(subject),
                      Tr::tr("Take one of the two rows out."));
}

/// Takes out the columns that hold words and never a number. The first row clears nearly all, at little cost.
void dropRemarks(std::vector<std::size_t>& columns, const Rows& header) {
    std::vector<std::size_t> suspects;
    if (Rows first = header; first.next()) {
        std::ranges::copy_if(columns, std::back_inserter(suspects),
                             [&](std::size_t column) { return !looksNumeric(first.cell(column)); });
    }
    for (const auto& [column, words] : columnsWithoutNumbers(header, suspects)) {
        if (words) {
            std::erase(columns, column);
        }
    }
}

void requireOwnClip(const Rows& rows, std::size_t column, const QString& name) {
    if (const QString stated = rows.text(column); stated != name && clipNamed(stated)) {
        throw rows.error(
            Tr::tr("The row belongs to the clip “%1”, but the file is named after “%2”.").arg(stated, name),
            Tr::tr("Copy the file again from its source, or give it the name of its clip."));
    }
}

} // namespace

QStringList packageTableFiles(const QString& package, const QString& name) {
    const QFileInfo wanted(QDir(package).filePath(name));
    QStringList paths;
    for (const QFileInfo& file : wanted.dir().entryInfoList({wanted.fileName() + ".*"}, QDir::Files, QDir::Name)) {
        if (file.completeBaseName().size() == wanted.fileName().size() && isTableName(file.filePath())) {
            paths.append(file.filePath());
        }
    }
    return paths;
}

QString packageTable(const QString& package, const QString& name) {
    const QStringList paths = packageTableFiles(package, name);
    if (paths.size() > 1) {
        throw Error(Tr::tr("The same table is also there as %1.").arg(fileNameOf(paths[1])),
                    Tr::tr("Take one of the two out."), paths[0]);
    }
    return paths.value(0);
}

QString clipNameOf(const NamedClip& clip) {
    return clip.video +
           QString("_%1_%2").arg(wholeMilliseconds(clip.range.start)).arg(wholeMilliseconds(clip.range.end));
}

std::optional<NamedClip> clipNamed(const QString& name) {
    static const QRegularExpression form("^(.+)_([0-9]{1,9})_([0-9]{1,9})$");
    const QRegularExpressionMatch parts = form.match(name);
    const auto time = [&](int part) { return std::chrono::milliseconds(parts.captured(part).toInt()); };
    return parts.hasMatch() ? std::optional(NamedClip{parts.captured(1), {time(2), time(3)}}) : std::nullopt;
}

QString clipOfFile(const QString& path) {
    return canonicalName(nameInFileName(stemOf(path)));
}

Partition partitionByPlace(std::size_t place, std::size_t count) {
    const std::size_t fifth = std::max<std::size_t>(1, count / 5);
    const std::size_t train = count < 3 ? 1 : count - 2 * fifth;
    return place < train ? Partition::Train : place < train + fifth ? Partition::Devel : Partition::Test;
}

QString partitionNameOf(Partition partition) {
    return std::array{"", "train", "devel", "test"}[static_cast<std::size_t>(partition)];
}

std::vector<Dataset::Subject> readPartition(const QString& path) {
    const QString remedy = Tr::tr("Give the table the columns Id and Partition, and each subject one of the three.");
    const Table table = sheetWithColumn(path, "partition");
    std::vector<Dataset::Subject> subjects;
    std::map<QString, Partition> seen;
    const std::optional<PartitionColumns> named = partitionColumnsOf(table);
    for (Rows rows(table); rows.next();) {
        const Partition partition = partitionIn(rows, named);
        if (partition == Partition::None) {
            if ((named ? rows.line() <= named->headerLine : subjects.empty()) || rows.cell(0).starts_with('#')) {
                continue;
            }
            throw rows.error(Tr::tr("The row's partition is not train, devel or test."), remedy);
        }
        const QString subject = rows.text(named ? named->subject : 0);
        if (subject.isEmpty()) {
            throw rows.error(Tr::tr("The row names no subject."), remedy);
        }
        const auto [known, isNew] = seen.try_emplace(subject, partition);
        if (isNew) {
            subjects.push_back({known->first, partition});
        } else if (known->second != partition) {
            throw listedTwice(rows, known->first);
        }
    }
    if (subjects.empty()) {
        throw Error(Tr::tr("No subject is in train, devel or test."), remedy, path);
    }
    return subjects;
}

QStringList scoredTraits() {
    return {"aggressive",    "arrogant", "dominant",  "enthusiastic", "friendly", "leader_like",
            "likeable",      "assertiv", "confident", "independent",  "risk",     "sincere",
            "collaborative", "kind",     "warm",      "good_natured"};
}

std::vector<SubjectTraits> readTraits(const QString& path) {
    const Table table = sheetWithColumn(path, "subj_id");
    Rows rows(table);
    const Header header = headerWith(rows, "subj_id");
    const std::size_t subject = header.require("subj_id");
    std::vector<std::size_t> columns;
    for (const QString& trait : scoredTraits()) {
        columns.push_back(header.require(trait.toLatin1().constData()));
    }
    Numbers numbers(rows);
    std::vector<SubjectTraits> all;
    std::set<QString> seen;
    while (rows.nextOf(header.width())) {
        SubjectTraits traits{rows.text(subject), std::vector<float>(columns.size())};
        if (traits.subject.isEmpty()) {
            throw header.emptyCell(rows, subject);
        }
        rows.refuseTotals(subject);
        if (!seen.insert(traits.subject).second) {
            throw listedTwice(rows, traits.subject);
        }
        readFeatureCells(rows, numbers, columns, traits.values);
        if (std::ranges::any_of(traits.values, [](float value) { return value < 0 || value > 1; })) {
            throw rows.error(Tr::tr("A trait lies outside 0 to 1."), Tr::tr("Scale the labels to 0 to 1."));
        }
        all.push_back(std::move(traits));
    }
    numbers.finish();
    return all;
}

ClipFeatures readClipFeatures(const QString& path, FeatureGaps& gaps) {
    const Table table = sheetWithColumn(path, "timestamp");
    Rows rows(table);
    const Header header = headerWith(rows, "timestamp");
    const std::size_t stamp = header.require("timestamp");
    const std::size_t segment = header.find({"segmentid", "subjid"}).value_or(stamp + 1);
    std::vector<std::size_t> columns;
    // pandas and R write row numbers first, under no name.
    for (std::size_t column = header.key(0).empty() ? 1 : 0; column < header.width(); ++column) {
        if (column != stamp && column != segment) {
            columns.push_back(column);
        }
    }
    dropRemarks(columns, rows);
    if (columns.empty() || segment >= header.width()) {
        throw header.error(Tr::tr("The table does not start with a time stamp and a name, followed by features."),
                           Tr::tr("Give it the columns timestamp, segment_id and then the values."));
    }
    const std::size_t width = columns.size();
    ClipFeatures features{{{}, width, featureNames(header, columns)}, atLine(table.place, rows.line()), {}};

    const QString name = clipOfFile(path);
    const std::optional<NamedClip> clip = clipNamed(name);
    const Time length = clip ? clip->range.length() : longestRecording;
    Numbers numbers(rows);
    std::vector<float> values;
    values.reserve(std::min(static_cast<std::size_t>(table.text.size()) / 2,
                            static_cast<std::size_t>(std::max(length, Time::zero()) / packageStep + 1) * width));
    std::vector<bool> taken;
    std::string_view stated;
    while (rows.nextOf(header.width())) {
        if (clip && std::exchange(stated, rows.cell(segment)) != rows.cell(segment)) {
            requireOwnClip(rows, segment, name);
        }
        const Time time = numbers.time(stamp, TimeUnit::Milliseconds);
        if (time > length + clipOverrun) {
            throw rows.error(Tr::tr("The row is stamped %1, but the clip ends after %2.")
                                 .arg(clockText(time, 3), clockText(length, 3)),
                             Tr::tr("Stamp the rows in milliseconds from the clip's start."));
        }
        const auto frame = static_cast<std::size_t>(time / packageStep);
        if (frame >= taken.size()) {
            if (frame > taken.size()) {
                const QString place = atLine(table.place, rows.line());
                requireFewFeatures(frame, width, place);
                gaps.add(time - FrameRate().startOf(taken.size()), FrameRate(), width, place);
            }
            taken.resize(frame + 1);
            values.resize(taken.size() * width, missingFeature);
        } else if (taken[frame]) {
            throw rows.error(Tr::tr("An earlier row lies in the same half second."),
                             Tr::tr("Give a package one row every 500 ms. A study imports features at any rate."));
        }
        taken[frame] = true;
        readFeatureCells(rows, numbers, columns, std::span(values).subspan(frame * width, width));
    }
    numbers.finish();
    features.rows = {std::move(values), width};
    return features;
}

} // namespace droll
