#include "core/formats/labels.h"

#include "core/formats/file_names.h"
#include "core/formats/numbers.h"
#include "core/formats/packages.h"
#include "core/formats/path_pattern.h"
#include "core/formats/rating_files.h"
#include "core/formats/sheets.h"
#include "core/formats/video_names.h"
#include "core/model/size_limits.h"
#include "core/model/text.h"

#include <QDir>
#include <QFileInfo>

#include <map>
#include <set>

namespace droll {
namespace {

QString segmentNameOf(const LabelledClip& clip) {
    return clipNameOf({clip.video, clip.range});
}

/// The video and range that the row's segment is named after.
LabelledClip clipNamedIn(const Rows& rows, std::size_t column) {
    const QString name = rows.text(column);
    const std::optional<NamedClip> clip = clipNamed(name);
    if (!clip) {
        throw rows.error(Tr::tr("The segment “%1” does not say where it lies.").arg(name),
                         Tr::tr("Name it VIDEO_START_END, with times in milliseconds."));
    }
    return {.subject = {}, .video = clip->video, .range = clip->range, .name = name};
}

bool anyRuled(std::span<const LabelledClip> clips) {
    return std::ranges::any_of(
        clips, [](const LabelledClip& clip) { return std::ranges::any_of(clip.windows, &LabelWindow::ruled); });
}

void writePartition(TableWriter& table, std::span<const LabelledClip> clips) {
    std::set<QString, Bytewise> subjects;
    std::ranges::transform(clips, std::inserter(subjects, subjects.end()), &LabelledClip::subject);
    table.header({"Id", "Partition"});
    for (std::size_t index = 0; const QString& subject : subjects) {
        table.header({subject, partitionNameOf(partitionByPlace(index++, subjects.size()))});
    }
}

/// What differs between the two layouts.
struct LabelColumns {
    std::size_t segment, start, end, humor;
    std::optional<std::size_t> file = {}; ///< Passau's, as are the next two.
    std::optional<std::size_t> sentiment = {};
    std::optional<std::size_t> direction = {};
};

void appendLabels(const Table& table, const char* startName,
                  const std::function<LabelColumns(const Header&)>& columnsOf, std::vector<LabelledClip>& clips) {
    Rows rows(table);
    const Header header = headerWith(rows, startName);
    const LabelColumns at = columnsOf(header);
    const std::optional<std::size_t> ruled = header.find({"ruled"});
    Numbers numbers(rows);
    const auto valueIn = [&](std::optional<std::size_t> column) { return column ? numbers.value(*column) : missing; };
    std::optional<std::string_view> segment;
    while (rows.nextOf(header.width())) {
        if (std::exchange(segment, rows.cell(at.segment)) != rows.cell(at.segment)) {
            rows.refuseTotals(0);
            for (const std::size_t column : {at.segment, at.file.value_or(at.segment)}) {
                if (rows.cell(column).empty()) {
                    throw header.emptyCell(rows, column);
                }
            }
            LabelledClip& clip = clips.emplace_back(clipNamedIn(rows, at.segment));
            clip.video = at.file ? videoNameFor(rows.text(*at.file), {}) : clip.video;
            clip.subject = at.file ? QString() : folderOf(table.path);
        }
        const Time start = numbers.time(at.start, TimeUnit::Milliseconds);
        const Time end = numbers.time(at.end, TimeUnit::Milliseconds);
        const Time clipStart = clips.back().range.start;
        // Passau's `start` is the end of the window's first frame.
        const TimeRange time = at.file ? TimeRange{std::max(start - packageStep, Time::zero()), end}
                                       : TimeRange{clipStart + start, clipStart + end};
        if (time.empty()) {
            throw rows.error(Tr::tr("The row's end is not after its start."), Tr::tr("Correct the two times."));
        }
        const double humor = numbers.flag(at.humor);
        if (humor != 0 && humor != 1 && !isMissing(humor)) {
            throw rows.error(Tr::tr("The label “%1” is neither 0 nor 1.").arg(rows.text(at.humor)),
                             Tr::tr("Choose a file of labels."));
        }
        clips.back().windows.push_back(
            {time, humor, valueIn(at.sentiment), valueIn(at.direction), ruled && numbers.flag(*ruled) == 1});
    }
    numbers.finish();
}

void appendLabelsOfFile(const QString& path, const char* startName,
                        const std::function<LabelColumns(const Header&)>& columnsOf, std::vector<LabelledClip>& clips) {
    const auto fits = [&](const Header& row) {
        return row.has({keyOf(startName)}) && row.has({"segment", "segmentid"});
    };
    for (const Table& table : sheetsWith(readTables(path), fits)) {
        appendLabels(table, startName, columnsOf, clips);
    }
}

/// The last column, unless it was moved or a remark was put behind it.
std::size_t museLabelColumn(const Header& header) {
    if (const auto named = header.find({"label", "humor"})) {
        return *named;
    }
    static const Header::Keys others{"timestampstart", "timestampend", "segmentid", "ruled",
                                     "comment",        "comments",     "note",      "notes"};
    for (std::size_t column = header.width(); column-- > 0;) {
        if (std::ranges::count(others, header.key(column)) == 0) {
            return column;
        }
    }
    return header.require("humor");
}

/// Passau's table names no subjects; features/SET/SUBJECT/CLIP.csv does.
void findPassauSubjects(std::vector<LabelledClip>& clips, const QDir& features) {
    std::map<QString, QString> videoOfClip;
    std::set<QString> videos;
    for (const LabelledClip& clip : clips) {
        videoOfClip[clip.name] = clip.video;
        videos.insert(clip.video);
    }
    constexpr QDir::Filters folders = QDir::Dirs | QDir::NoDotAndDotDot;
    std::map<QString, QString> subjects;
    for (const QFileInfo& set : features.entryInfoList(folders, QDir::Name)) {
        if (subjects.size() == videos.size()) {
            break;
        }
        for (const QFileInfo& subject : QDir(set.filePath()).entryInfoList(folders, QDir::Name)) {
            for (const QString& file : QDir(subject.filePath()).entryList(QDir::Files, QDir::Unsorted)) {
                if (const auto video = videoOfClip.find(clipOfFile(file)); video != videoOfClip.end()) {
                    subjects.try_emplace(video->second, folderOf(subject.filePath() + '/' + file));
                }
            }
        }
    }
    for (LabelledClip& clip : clips) {
        clip.subject = subjects[clip.video];
    }
}

std::vector<LabelledClip> someLabels(std::vector<LabelledClip> clips, const QString& path) {
    if (clips.empty()) {
        throw Error(Tr::tr("There are no labels here."), Tr::tr("Choose a file of labels."), path);
    }
    // A clip's name alone may claim hours that no window covers.
    std::map<QString, std::vector<Time>> stampsByClip;
    for (const LabelledClip& clip : clips) {
        std::vector<Time>& stamps =
            stampsByClip.try_emplace(clip.name, std::vector{clip.range.start, clip.range.end}).first->second;
        std::ranges::transform(clip.windows, std::back_inserter(stamps),
                               [](const LabelWindow& window) { return window.time.start; });
    }
    FrameBudget budget{FrameRate()};
    for (auto& [name, stamps] : stampsByClip) {
        const QString place = path + ", " + name;
        std::ranges::sort(stamps);
        budget.addLength(stamps.back() - stamps.front(), place);
        for (std::size_t index = 1; index < stamps.size(); ++index) {
            budget.addGap(stamps[index] - stamps[index - 1], place);
        }
    }
    return clips;
}

} // namespace

void writeMuse(std::span<const LabelledClip> clips, const FileSink& sink) {
    const bool marksRulings = anyRuled(clips);
    QStringList columns{"timestamp_start", "timestamp_end", "segment_id"};
    columns += marksRulings ? QStringList{"ruled", "humor"} : QStringList{"humor"};
    for (const LabelledClip& clip : clips) {
        const QString segment = segmentNameOf(clip);
        const qint64 origin = wholeMilliseconds(clip.range.start);
        const QByteArray bytes = tableBytes([&](TableWriter& table) {
            table.header(columns);
            for (const LabelWindow& window : clip.windows) {
                table.integer(wholeMilliseconds(window.time.start) - origin);
                table.integer(wholeMilliseconds(window.time.end) - origin).text(segment);
                if (marksRulings) {
                    table.integer(window.ruled ? 1 : 0);
                }
                table.number(window.humor, "NaN").endRow();
            }
        });
        sink("label_segments/" + safeFileName(clip.subject) + '/' + safeFileName(segment) + ".csv", bytes);
    }
    sink("metadata/partition.csv", tableBytes([&](TableWriter& table) { writePartition(table, clips); }));
}

void writePassau(std::span<const LabelledClip> clips, const FileSink& sink) {
    const bool marksRulings = anyRuled(clips);
    const QByteArray bytes = tableBytes([&](TableWriter& table) {
        QStringList columns{"file", "segment", "start", "end", "humor", "sentiment", "direction"};
        table.header(marksRulings ? columns << "ruled" : columns);
        for (const LabelledClip& clip : clips) {
            const QString segment = segmentNameOf(clip);
            for (const LabelWindow& window : clip.windows) {
                table.text(clip.video).text(segment);
                table.integer(wholeMilliseconds(window.time.start + packageStep));
                table.integer(wholeMilliseconds(window.time.end));
                table.number(window.humor).number(window.sentiment).number(window.direction);
                if (marksRulings) {
                    table.integer(window.ruled ? 1 : 0);
                }
                table.endRow();
            }
        }
    });
    sink("labels/gold_standard.csv", bytes);
}

std::vector<LabelledClip> readMuseLabels(const QString& path, const Job& job) {
    const auto columnsOf = [](const Header& header) {
        return LabelColumns{header.require("segment_id"), header.require("timestamp_start"),
                            header.require("timestamp_end"), museLabelColumn(header)};
    };
    const QString inside = QDir(path).filePath("label_segments");
    std::vector<LabelledClip> clips;
    for (const RatingFile& file : listRatingFiles({QFileInfo(inside).isDir() ? inside : path}, job)) {
        job.checkCancelled();
        if (file.skipReason.isEmpty()) {
            appendLabelsOfFile(file.path, "timestamp_start", columnsOf, clips);
        }
    }
    return someLabels(std::move(clips), path);
}

std::vector<LabelledClip> readPassauGold(const QString& path) {
    const auto columnsOf = [](const Header& header) {
        return LabelColumns{header.require("segment"),  header.require("start"), header.require("end"),
                            header.require("humor"),    header.require("file"),  header.require("sentiment"),
                            header.require("direction")};
    };
    std::vector<LabelledClip> clips;
    appendLabelsOfFile(path, "start", columnsOf, clips);
    if (const QDir labels = QFileInfo(path).absoluteDir(); labels.dirName() == "labels") {
        findPassauSubjects(clips, labels.filePath("../features"));
    }
    return someLabels(std::move(clips), path);
}

} // namespace droll
