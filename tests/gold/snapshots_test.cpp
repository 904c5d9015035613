#include "core/storage/edits.h"
#include "core/storage/load.h"
#include "core/storage/passes.h"
#include "core/tasks/export_gold.h"
#include "core/tasks/gold_bytes.h"
#include "core/tasks/snapshots.h"
#include "tests/gold/simulated_study.h"
#include "tests/support/testing.h"

using namespace std::chrono_literals;

namespace droll {

class SnapshotsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder;
    std::unique_ptr<StudyFile> file;

    void rate(const QString& video, const QString& rater, Time start) {
        Trace trace;
        trace.append({0s, start}, {0, 0});
        trace.append({start, start + 2s}, {0.5, 0.5});
        trace.append({start + 2s, 20s}, {0, 0});
        putImportedTrace(*file, video, rater, trace, "take.csv");
    }

    void freeze(const QString& name, const Recipe& recipe = {}) {
        const Study study = loadStudy(*file);
        freezeGold(*file, name, computeGoldStandard(study, recipe), study);
    }

    Snapshot first() { return listSnapshots(*file, loadStudy(*file)).at(0); }

    QString loadingError(const QString& name) {
        return testing::errorOf([&] { std::ignore = loadSnapshot(*file, name, loadStudy(*file)); });
    }

    QByteArray exported(const GoldStandard& gold, bool frames) {
        exportGold(gold, {folder->filePath("gold.csv"), frames});
        return testing::readFile(folder->filePath("gold.csv")) +
               testing::readFile(folder->filePath("gold.recipe.json"));
    }

private slots:
    void init() {
        file.reset();
        file =
            std::make_unique<StudyFile>(StudyFile::create(folder.emplace().filePath("study.droll"), Scheme::humor()));
        for (const QString video : {"coach01_1", "coach02_1"}) {
            putVideo(*file, {video});
            rate(video, "rater01", 3s);
            rate(video, "rater02", 4s);
        }
    }

    void everyRecipeComesBackTheSame() {
        Study study = testing::SimulatedStudy({{0}, {1}, {0, 0, 0}}, 1, 1000).study;
        study.notes = {{"", "coach01_1", {0s, 4s}, "", Ruling{true, Style::LowerLeft}}};
        for (const Recipe& recipe : {Recipe(), Recipe::standardAligned(true), Recipe::standardAligned(false)}) {
            const GoldStandard gold = computeGoldStandard(study, recipe);
            const GoldStandard back = decodeGold(encodeGold(gold)).value_or(GoldStandard());
            QCOMPARE(back.panel.presence, gold.panel.presence);
            QCOMPARE(exported(back, false), exported(gold, false));
            QCOMPARE(exported(back, true), exported(gold, true));
            QCOMPARE(encodeGold(back), encodeGold(computeGoldStandard(study, recipe)));
        }
    }

    void brokenOrNewerBytesAreRefused() {
        GoldStandard gold = computeGoldStandard(loadStudy(*file), {});
        QByteArray bytes = encodeGold(gold);
        const QByteArray fields = qUncompress(bytes.sliced(4));
        for (qsizetype size = 1; size < fields.size(); size += 97) {
            QVERIFY(!decodeGold(bytes.first(4) + qCompress(fields.first(size))));
        }
        gold.votes[0].windows[0].columns.first = gold.panel.width;
        QVERIFY(!decodeGold(encodeGold(gold)));
        ++bytes[3];
        DROLL_CONTAINS(testing::errorOf([&] { std::ignore = decodeGold(bytes); }), "newer version");

        freeze("paper");
        file->run("UPDATE snapshots SET checksum = 0");
        DROLL_CONTAINS(loadingError("paper"), "not as it was stored");
    }

    void aSnapshotSaysWhatHasMovedOn() {
        freeze("paper", {.exclusions = {{"rater02", "coach02_1"}}});
        rate("coach02_1", "rater02", 9s);
        putNote(*file, {"remark", "coach01_1", {0s, 2s}, "Only a remark"});
        QVERIFY(!first().movedOn());

        rate("coach01_1", "rater02", 9s);
        putVideo(*file, {.name = "coach02_1", .subject = "other", .clips = {{0s, 5s}}});
        putNote(*file, {"ruling", "coach01_1", {0s, 2s}, "", Ruling{true}});
        const Snapshot snapshot = first();
        QCOMPARE(snapshot.otherRatings, QStringList{"coach01_1"});
        QCOMPARE(snapshot.otherRulings, QStringList{"coach01_1"});
        QCOMPARE(snapshot.otherClips, QStringList{"coach02_1"});
        QCOMPARE(snapshot.otherSubjects, QStringList{"coach02_1"});
        QCOMPARE(snapshot.recipe.exclusions.size(), 1U);
    }

    void aNameIsUsedOnceUntilItIsRemoved() {
        freeze("paper");
        DROLL_CONTAINS(testing::errorOf([&] { freeze(" paper "); }), "already");
        DROLL_CONTAINS(testing::errorOf([&] { freeze(" "); }), "needs a name");
        DROLL_CONTAINS(loadingError("papre"), "Its snapshots are: paper");
        removeSnapshot(*file, "paper");
        DROLL_CONTAINS(loadingError("paper"), "no snapshot");
    }

    void theCommandLineUsesASnapshotWhateverHasChanged() {
        const QStringList gold{"gold", file->path(), "-o", "-"};
        const QStringList snapshot{"--snapshot", "paper"};
        const QString before = testing::runDroll(gold).out;
        freeze("paper");
        rate("coach01_1", "rater02", 9s);
        QVERIFY(testing::runDroll(gold).out != before);
        const testing::Outcome frozen = testing::runDroll(gold + snapshot);
        QCOMPARE(frozen.out, before);
        DROLL_CONTAINS(frozen.err, "The ratings have changed in: coach01_1.");
        QCOMPARE(testing::runDroll(gold + snapshot + QStringList{"--recipe", "aligned"}).exitCode, 2);
    }

    void theSpeedsOfPassesAreLoaded() {
        savePass(*file, {.uid = "fast",
                         .rater = "rater01",
                         .video = "coach01_1",
                         .span = {2s, 6s},
                         .speed = 1.5,
                         .changes = {{2s}}});
        const Study study = loadStudy(*file);
        QCOMPARE(study.takes[0].paces.back().span, (TimeRange{2s, 6s}));
        QCOMPARE(study.takes[0].paces.back().speed, 1.5);
        QVERIFY(study.takes[1].paces.empty());
    }
};

DROLL_TEST(SnapshotsTest);

} // namespace droll

#include "snapshots_test.moc"
