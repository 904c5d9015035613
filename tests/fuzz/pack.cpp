// A changed byte of a pack seldom gets past SQLite, so the input is the pack's rows: a part for each table, a line for
// each row, and tabs between cells. The part "damage" then changes bytes of the file, a line "OFFSET VALUE" for each.
#include "core/storage/blocks.h"
#include "core/storage/edits.h"
#include "core/storage/load.h"
#include "core/storage/pass_copies.h"
#include "core/tasks/merge.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/targets.h"

namespace droll::fuzz {
namespace {

using namespace std::chrono_literals;

/// The bytes of a new file of the study "s". Small pages leave fewer unused bytes to damage.
QByteArray newStudyBytes(int version, const std::function<void(StudyFile&)>& fill) {
    const Scratch scratch;
    StudyFile file = StudyFile::create(scratch.path() + "/new.droll", Scheme::humor(), version);
    file.setSetting("uid", QString("s"));
    fill(file);
    file.runScript("PRAGMA page_size = 512; VACUUM");
    return bytesOfFile(file.path());
}

/// It has the pass "p1" of rater01, who may send more of it, and "p2" of rater02, who sends nothing.
void fillResearchersStudy(StudyFile& file) {
    putVideo(file, {.name = "v1", .duration = 8s, .fingerprint = "f1"});
    const QByteArray samples = encodeSamples(std::vector<StickChange>{{0s, {0, 0}}, {1s, {9000, -9000}}});
    putPassCopy(file, {"p1", "v1", "rater01", 1, {0s, 2s}, false, "pad", "{}", 1, 0, samples});
    putPassCopy(file, {"p2", "v1", "rater02", 1, {0s, 2s}, false, "pad", "{}", 1, 0, samples});
}

/// "TIME X Y" for each sample, with commas between them.
QByteArray samplesOfCell(const QByteArray& cell, bool imported) {
    std::vector<StickChange> changes;
    std::vector<Trace::Step> steps;
    for (const QByteArray& sample : cell.split(',')) {
        const QByteArrayList numbers = sample.split(' ');
        const Time time(numbers.value(0).toLongLong());
        changes.push_back({time, {numbers.value(1).toShort(), numbers.value(2).toShort()}});
        steps.push_back({time, {numbers.value(1).toDouble(), numbers.value(2).toDouble()}});
    }
    return imported ? encodeSamples(steps) : encodeSamples(changes);
}

/// SQLite turns texts into the numbers that its columns want, and an empty cell is NULL where that is allowed.
void insertRow(Database& pack, const QString& table, const QByteArrayList& cells) {
    const auto cell = [&](qsizetype index) { return QString::fromUtf8(cells.value(index)); };
    if (table == "settings" || table == "recipes" || table == "assignments") {
        pack.run(qPrintable("REPLACE INTO " + table + " VALUES (?, ?)"), cell(0), cell(1));
    } else if (table == "clips" || table == "marks") {
        pack.run(qPrintable("INSERT INTO " + table + " VALUES (?, ?, ?)"), cell(0), cell(1), cell(2));
    } else if (table == "raters") {
        pack.run("INSERT INTO raters VALUES (?, nullif(?, ''))", cell(0), cell(1));
    } else if (table == "videos") {
        pack.run("INSERT INTO videos VALUES (?, ?, ?, nullif(?, ''), ?, ?, ?)", cell(0), cell(1), cell(2), cell(3),
                 cell(4), cell(5), cell(6));
    } else if (table == "notes") {
        pack.run("INSERT INTO notes VALUES (?, ?, ?, ?, ?, ?, nullif(?, ''), ?)", cell(0), cell(1), cell(2), cell(3),
                 cell(4), cell(5), cell(6), cell(7));
    } else if (table == "passes") {
        pack.run("INSERT INTO passes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", cell(0), cell(1), cell(2), cell(3),
                 cell(4), cell(5), cell(6), cell(7), cell(8), cell(9), cell(10));
    } else if (table == "endless marks") {
        pack.runScript("DROP TABLE marks; CREATE VIEW marks (video, rater, time_us) AS "
                       "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT 1 FROM n) SELECT 'v1', 'rater01', i FROM n");
    } else if (table == "blocks") {
        // The pass, the first sample, how many bytes to cut off, the kind of samples, and those.
        QByteArray samples = samplesOfCell(cells.value(4), cell(3) == "steps");
        samples.chop(std::clamp<qsizetype>(cell(2).toInt(), 0, samples.size()));
        pack.run("INSERT INTO blocks VALUES (?, ?, ?, ?)", cell(0), cell(1), blockChecksum(samples), samples);
    }
}

QString writePack(Scratch& scratch, const QByteArray& input) {
    static const QByteArray blank = newStudyBytes(
        StudyFile::packFormatVersion, [](StudyFile& file) { file.setSetting("pack_rater", QString("rater01")); });
    Parts parts = partsOf(input, "settings");
    const QByteArrayList damage = takePart(parts, "damage").split('\n');
    const QString path = scratch.write("pack.droll", blank);
    {
        Database pack(path);
        pack.runScript("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; BEGIN");
        for (const auto& part : parts) {
            for (const QByteArray& row : part.second.trimmed().split('\n')) {
                // A row that the table does not take is left out.
                accepts([&] { insertRow(pack, part.first, row.split('\t')); });
            }
        }
        pack.runScript("COMMIT");
    }
    QByteArray bytes = bytesOfFile(path);
    for (const QByteArray& line : damage) {
        if (const QByteArrayList numbers = line.split(' '); numbers.size() == 2) {
            bytes[numbers[0].toUInt() % bytes.size()] = static_cast<char>(numbers[1].toUInt());
        }
    }
    return scratch.write("pack.droll", bytes);
}

void requireSoundStudy(const Study& study) {
    for (const Take& take : study.takes) {
        std::ranges::for_each(*take.frames, requireRating);
    }
    for (const Video& video : study.videos) {
        require(!video.name.isEmpty(), "A video has a name.");
        std::ranges::for_each(video.clips, requireInVideo);
    }
    const auto inVideo = [](Time time) { return time >= Time::zero() && time <= 2 * longestVideo; };
    require(std::ranges::all_of(study.marks, inVideo, &Mark::time), "A mark lies in a video.");
    for (const auto& [rater, reaction] : study.reactionTimes) {
        require(inVideo(reaction), "A reaction takes a time that can be.");
    }
}

/// The samples of the two passes that the study starts with.
QByteArrayList firstSamplesOf(const StudyFile& file) {
    QByteArrayList samples;
    for (Statement row = file.query("SELECT samples FROM blocks WHERE pass IN ('p1', 'p2') ORDER BY pass");
         row.next();) {
        samples.append(row.bytes(0));
    }
    return samples;
}

} // namespace

bool pack(const QByteArray& input) {
    static const QByteArray before = newStudyBytes(StudyFile::formatVersion, fillResearchersStudy);
    Scratch scratch;
    const QString packPath = writePack(scratch, input);
    StudyFile file = StudyFile::open(scratch.write("study.droll", before), Access::Write);
    file.runScript("PRAGMA synchronous = OFF");
    const QByteArrayList stored = firstSamplesOf(file);
    if (!accepts([&] { mergePacks(file, {packPath}); })) {
        require(bytesOfFile(file.path()) == before, "A pack that is refused changes nothing.");
        return false;
    }
    const auto loads = [&] { return accepts([&] { requireSoundStudy(loadStudy(file)); }); };
    require(loads(), "The study loads after a merge.");
    require(file.run("UPDATE passes SET toggles = toggles + 1 WHERE toggles % 2 != 0") == 0 || loads(),
            "It loads once its hidden passes are redone.");
    require(std::ranges::equal(firstSamplesOf(file), stored,
                               [](const QByteArray& now, const QByteArray& then) { return now.startsWith(then); }),
            "A merge loses no sample.");
    return true;
}

} // namespace droll::fuzz
