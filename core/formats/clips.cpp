#include "core/formats/clips.h"

#include "core/formats/clip_files.h"
#include "core/formats/header.h"
#include "core/formats/numbers.h"
#include "core/formats/sheets.h"
#include "core/formats/table_limits.h"
#include "core/formats/video_names.h"
#include "core/model/text.h"

#include <QDir>
#include <QHash>

namespace droll {
namespace {

void requireFewClips(const std::vector<ClipRow>& clips, const QString& place) {
    if (clips.size() > mostClips) {
        throw Error(Tr::tr("There are more than %1 clips.").arg(mostClips),
                    Tr::tr("Check that these are clips, and not ratings or features."), place);
    }
}

/// `width` is that of the sheets that gave clips so far. One with other columns holds something else, such as ratings.
void appendClips(const Table& table, std::optional<std::size_t>& width, std::vector<ClipRow>& clips) {
    Rows rows(table);
    const auto header = seekHeader(rows, [](const Header& row) { return row.has(startKeys) && row.has(endKeys); });
    const auto video = header ? header->find(videoKeys) : std::nullopt;
    const auto start = header ? header->find(startKeys) : std::nullopt;
    const auto end = header ? header->find(endKeys) : std::nullopt;
    if (!header || !video || !start || !end) {
        return;
    }
    if (std::exchange(width, header->width()).value_or(header->width()) != header->width()) {
        throw rivalSheet(table);
    }
    const auto subject = header->find(subjectKeys);
    const TimeUnit startUnit = header->timeUnit(*start);
    const TimeUnit endUnit = header->timeUnit(*end);
    Numbers numbers(rows);
    QHash<QString, QString> subjects;
    while (rows.nextOf(header->width())) {
        rows.refuseTotals(*video);
        const ClipRow clip{rows.text(*video),
                           {numbers.time(*start, startUnit), numbers.time(*end, endUnit)},
                           subject ? rows.text(*subject) : QString(),
                           rows.line()};
        if (clip.video.isEmpty()) {
            throw rows.error(Tr::tr("The clip names no video."), Tr::tr("Fill in the video on every row."));
        }
        if (clip.range.empty()) {
            throw rows.error(Tr::tr("The clip ends at %1, which is not after its start at %2.")
                                 .arg(rows.text(*end), rows.text(*start)),
                             Tr::tr("Correct the times, or delete the row."));
        }
        if (!clip.subject.isEmpty()) {
            const QString earlier = std::exchange(subjects[videoNameFor(clip.video, {})], clip.subject);
            if (!earlier.isEmpty() && earlier != clip.subject) {
                throw Error(twoSubjects(clip.video, earlier, clip.subject, atLine(table.place, clip.line)));
            }
        }
        clips.push_back(clip);
        requireFewClips(clips, table.place);
    }
    numbers.finish();
}

void appendClipsOfFile(const QFileInfo& file, const QString& tier, std::vector<ClipRow>& clips) {
    const QString suffix = file.suffix().toLower();
    if (suffix == "eaf") {
        std::ranges::move(readElanClips(file.filePath(), tier), std::back_inserter(clips));
    } else if (suffix == "srt" || suffix == "vtt") {
        std::ranges::move(readSubtitleClips(file.filePath()), std::back_inserter(clips));
    } else {
        std::optional<std::size_t> width;
        for (const Table& table : readTables(file.filePath())) {
            appendClips(table, width, clips);
        }
    }
    requireFewClips(clips, file.filePath());
}

} // namespace

std::vector<ClipRow> readClips(const QString& path) {
    const qsizetype hash = QFileInfo::exists(path) ? -1 : path.lastIndexOf('#');
    const QFileInfo given(hash > 0 ? path.left(hash) : path);
    const QFileInfoList files =
        given.isDir() ? QDir(given.filePath()).entryInfoList({"*.eaf", "*.srt", "*.vtt"}, QDir::Files, QDir::Name)
                      : QFileInfoList{given};
    std::vector<ClipRow> clips;
    for (const QFileInfo& file : files) {
        appendClipsOfFile(file, hash > 0 ? path.mid(hash + 1) : QString(), clips);
    }
    if (clips.empty()) {
        throw Error(given.isDir() ? Tr::tr("The folder holds no clips.") : Tr::tr("The file holds no clips."),
                    Tr::tr("Give a table with the columns video, start and end, an ELAN or subtitle file, or a folder "
                           "of ELAN or subtitle files."),
                    path);
    }
    return clips;
}

} // namespace droll
