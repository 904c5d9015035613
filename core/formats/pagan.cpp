#include "core/formats/importer.h"
#include "core/formats/numbers.h"
#include "core/formats/video_names.h"
#include "core/model/text.h"

namespace droll {
namespace {

struct PaganChange {
    Time time;
    double clock; ///< When it was logged; 0 if the table does not say.
    double value;
};

/// One session on one video.
struct PaganRecording {
    QString video;
    QString participant;
    QString session;
    std::vector<PaganChange> changes = {};
};

struct PaganLog {
    std::vector<PaganRecording> recordings;
    std::map<QString, Time> durations;

    /// Takes the duration off "name - 32.521", and returns the video.
    QString noteVideo(const QString& original, const QStringList& knownVideos) {
        static const QRegularExpression ending(R"( - (\d+(?:[.,]\d+)?|NaN|undefined)$)");
        const QRegularExpressionMatch found = ending.match(original);
        const QString video = videoNameFor(original.chopped(found.capturedLength()), knownVideos);
        const double seconds = found.captured(1).replace(',', '.').toDouble();
        if (seconds > 0 && seconds <= toSeconds(longestVideo)) {
            // Some rows state the same duration rounded to a whole second.
            const auto rank = [](Time time) { return std::pair(time % std::chrono::seconds(1) != Time::zero(), time); };
            durations[video] = std::ranges::max(durations[video], fromSeconds(seconds), {}, rank);
        }
        return video;
    }
};

PaganLog readPaganLog(Rows& rows, const Header& header, const Import& import) {
    const std::size_t name = header.require("OriginalName");
    const std::size_t participant = header.require("Participant");
    const std::size_t session = header.require("SessionID");
    const std::size_t time = header.require("VideoTime");
    const std::size_t value = header.require("Value");
    const std::optional<std::size_t> clock = header.find({"timestamp"});
    const TimeUnit unit = header.timeUnit(time) == TimeUnit::Auto ? TimeUnit::Milliseconds : header.timeUnit(time);

    PaganLog log;
    std::map<std::array<std::string_view, 3>, std::size_t> byCells;
    std::map<QStringList, std::size_t> byNames;
    Numbers numbers(rows);
    // PAGAN's column of row numbers has no name, and may have been moved to the end.
    Rows first = rows;
    const std::size_t width = std::clamp(first.next() ? first.filled() : 0, header.width(), rows.size());
    while (rows.nextOf(width)) {
        const auto [entry, isNew] = byCells.try_emplace({rows.cell(name), rows.cell(participant), rows.cell(session)});
        if (isNew) {
            for (const std::size_t column : {name, participant, session}) {
                if (rows.cell(column).empty()) {
                    throw header.emptyCell(rows, column);
                }
            }
            const QStringList names{log.noteVideo(rows.text(name), import.options.knownVideos), rows.text(participant),
                                    rows.text(session)};
            entry->second = byNames.try_emplace(names, log.recordings.size()).first->second;
            if (entry->second == log.recordings.size()) {
                import.countTake(rows);
                log.recordings.push_back({names[0], names[1], names[2]});
            }
        }
        log.recordings[entry->second].changes.push_back(
            {numbers.time(time, unit), clock ? std::fmax(numbers.value(*clock), 0) : 0, numbers.value(value)});
    }
    numbers.finish();
    return log;
}

/// Each value holds until the next change. So the last row only ends the take, be it PAGAN's closing 0 or the moment
/// when the participant left.
StampedRows heldChanges(const std::vector<PaganChange>& changes, bool unbounded, Scaler& scaler) {
    double largest = 0;
    for (const PaganChange& change : changes) {
        largest = std::fmax(largest, std::abs(change.value));
    }
    const double divisor = unbounded && largest > 0 ? largest : 1;
    StampedRows rows;
    for (const PaganChange& change : changes) {
        rows.push_back({{change.time, change.time}, {scaler.toUnit(change.value / divisor), missing}});
    }
    putInOrder(rows);
    for (std::size_t i = 0; i + 1 < rows.size(); ++i) {
        rows[i].range.end = rows[i + 1].range.start;
    }
    return rows;
}

} // namespace

std::optional<Imported> importPagan(const Table& table, const Import& import) {
    Rows rows(table);
    const auto header =
        seekHeader(rows, [](const Header& row) { return row.has({"originalname"}) && row.has({"videotime"}); });
    if (!header) {
        return std::nullopt;
    }
    PaganLog log = readPaganLog(rows, *header, import);
    if (log.recordings.empty()) {
        throw noRowsError(table);
    }
    for (PaganRecording& recording : log.recordings) {
        std::ranges::stable_sort(recording.changes, {}, &PaganChange::clock);
    }
    std::ranges::sort(log.recordings, {},
                      [](const PaganRecording& one) { return std::pair(one.changes.front().clock, one.session); });

    const bool unbounded = !import.options.range;
    Imported imported{.format = "pagan", .scalers = {{import.options.range.value_or(ValueRange())}}};
    std::map<std::pair<QString, QString>, int> repeats;
    int empty = 0;
    for (const PaganRecording& recording : log.recordings) {
        ImportedTake& take = imported.takes.emplace_back();
        const int repeat = ++repeats[{recording.video, recording.participant}];
        take.rater = repeat == 1 ? recording.participant : recording.participant + " (" + QString::number(repeat) + ')';
        take.video = recording.video;
        take.labels = {""};
        take.stamps = Stamps::Samples;
        if (log.durations.contains(take.video)) {
            take.duration = log.durations.at(take.video);
        }
        const StampedRows held = heldChanges(recording.changes, unbounded, imported.scalers[0]);
        empty += held.size() < 2 ? 1 : 0;
        import.fill(take, held, table.place);
    }
    if (unbounded) {
        imported.warnings.push_back({Tr::tr("Each PAGAN trace was divided by its own largest magnitude."),
                                     Tr::tr("If the scale had fixed ends, give the range."), table.place});
    }
    if (empty > 0) {
        imported.warnings.push_back(
            {Tr::tr("Sessions that ended as they began, and so have no ratings: %1.").arg(empty), {}, table.place});
    }
    return imported;
}

} // namespace droll
