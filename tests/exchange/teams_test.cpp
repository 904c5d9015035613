#include "core/storage/changes.h"
#include "core/storage/edits.h"
#include "core/storage/load.h"
#include "core/storage/pass_copies.h"
#include "core/storage/passes.h"
#include "core/tasks/merge.h"
#include "core/tasks/pack.h"
#include "tests/support/testing.h"

#include <random>

using namespace std::chrono_literals;

namespace droll {

using namespace testing;

class TeamsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;
    std::optional<StudyFile> study_;

    [[nodiscard]] QString path(const QString& name) const { return folder_->filePath(name); }

    static Pass held(const QString& uid, const QString& rater, const QString& video, std::int16_t x = 20000) {
        return {uid, rater, video, {0s, 2s}, "pad", {}, 1, {{0s, {x, 0}}}};
    }

    StudyFile packFor(const QString& rater) {
        return StudyFile::open(makePack(*study_, {rater, path(rater)}).path, Access::Write);
    }

    QString copyOf(const StudyFile& file, const QString& name) const {
        return writeFile(path(name + ".droll"), readFile(file.path()));
    }

    /// All that merging may change.
    static QStringList contentOf(const StudyFile& file) {
        const Study study = loadStudy(file);
        QStringList content = study.videoNames() + study.raters;
        forEachPass(file, [&](const PassCopy& pass) {
            content << QString("%1 %2 %3 %4 %5 %6 %7")
                           .arg(pass.uid, pass.video, pass.rater, QString::fromLatin1(pass.samples.toHex()))
                           .arg(pass.madeMs)
                           .arg(pass.span.end.count())
                           .arg(pass.toggles);
        });
        for (const Mark& mark : study.marks) {
            content << mark.video + mark.rater + clockText(mark.time, 3);
        }
        for (const auto& [rater, reaction] : study.reactionTimes) {
            content << rater + clockText(reaction, 3);
        }
        return content;
    }

    void setPractice(const QString& video, const QString& reference) {
        Protocol protocol;
        protocol.practiceVideo = video;
        protocol.practiceReference = reference;
        putProtocol(*study_, protocol);
    }

private slots:
    void init() {
        study_.reset();
        folder_ = std::make_unique<QTemporaryDir>();
        study_ = StudyFile::create(path("study.droll"), Scheme::humor());
        Transaction transaction(*study_);
        for (const QString name : {"a", "b", "c"}) {
            putVideo(*study_,
                     {name, "coach01", false, 60s, writeFile(path(name + ".mp4"), name.toUtf8()), name, {{1s, 50s}}});
        }
        transaction.commit();
    }

    void aPackHoldsNothingOfOthers() {
        savePass(*study_, held("own", "rater01", "a"));
        savePass(*study_, held("secretPass", "secretRater", "a"));
        savePass(*study_, held("secretPractice", "secretExpert", "c", -20000));
        putMark(*study_, {"a", "rater01", 1s});
        putMark(*study_, {"a", "secretRater", 2s});
        putReactionTime(*study_, "rater01", 300ms);
        putNote(*study_, {"n", "a", {0s, 1s}, "secretNote"});
        putRecipe(*study_, {.exclusions = {{"rater01", "a", "secretReason"}}});
        putAssignment(*study_, "rater01", {"a"});
        setPractice("c", "secretExpert");

        const StudyFile file = packFor("rater01");
        QVERIFY(!readFile(file.path()).contains("secret"));
        const Study pack = loadStudy(file);
        const Study study = loadStudy(*study_);
        QCOMPARE(pack.packRater, "rater01");
        QCOMPARE(pack.videoNames(), QStringList({"a", "c"}));
        QCOMPARE(pack.videos[0], study.videos[0]);
        QCOMPARE(pack.raters, QStringList({"rater01", "reference"}));
        QCOMPARE(pack.protocol.practiceReference, "reference");
        QCOMPARE(*pack.take("c", "reference")->frames, *study.take("c", "secretExpert")->frames);
        QCOMPARE(*pack.take("a", "rater01")->frames, *study.take("a", "rater01")->frames);
        QCOMPARE(pack.marks, (std::vector<Mark>{{"a", "rater01", 1s}}));
        QCOMPARE(pack.reactionTimes.at("rater01"), 300ms);

        QVERIFY(recordChanges(*study_, [&] { mergePacks(*study_, {path("rater01")}); }).isEmpty());
    }

    void aPackMovesWithItsMedia() {
        const PackSummary summary = makePack(*study_, {"../x", path("out"), true, {"b.mp4"}});
        QCOMPARE(summary.path, path("out/%2E.%2Fx.droll"));
        QVERIFY(QDir().rename(path("out"), path("moved")));
        QVERIFY(QFile::remove(path("b.mp4")));
        const Study pack = loadOutline(StudyFile::open(path("moved/%2E.%2Fx.droll"), Access::Read));
        QCOMPARE(pack.videoNames(), QStringList{"b"});
        QCOMPARE(readFile(pack.videos[0].mediaPath), "b");
    }

    void aPackReplacesNothingAndAFailedOneLeavesNothing() {
        const StudyFile first = packFor("rater01");
        DROLL_CONTAINS(errorOf([&] { makePack(*study_, {"rater01", path("rater01")}); }), "not empty");
        DROLL_CONTAINS(errorOf([&] { makePack(first, {"rater02", path("new")}); }), "a pack itself");
        DROLL_CONTAINS(errorOf([&] { makePack(*study_, {"rater01", path("new"), false, {"z"}}); }), "no video “z”");
        std::stop_source stop;
        const Job job{stop.get_token(), [&](const QString&, double) { stop.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, makePack(*study_, {"rater01", path("new/deep"), true}, job));
        QVERIFY(QFile::remove(path("c.mp4")));
        DROLL_CONTAINS(errorOf([&] { makePack(*study_, {"rater01", path("new"), true}); }), "lacks the media");
        QVERIFY(!QFileInfo::exists(path("new")));
    }

    void unexpectedWorkIsKeptAndReportedAndCanBeUndone() {
        StudyFile pack = packFor("rater01");
        savePass(pack, held("1", "rater01", "b"));
        savePass(pack, held("2", "rater09", "a"));
        removeVideo(*study_, "b");
        const QStringList before = contentOf(*study_);
        MergeSummary summary;
        const QByteArray changes = recordChanges(*study_, [&] { summary = mergePacks(*study_, {pack.path()}); });
        DROLL_CONTAINS(summary.lines().value(0), "New passes: 2");
        QCOMPARE(summary.warnings.size(), 2U);
        DROLL_CONTAINS(summary.warnings[0].cause, "rater09");
        DROLL_CONTAINS(summary.warnings[1].cause, "added: b");
        QCOMPARE(contentOf(*study_), contentOf(pack));
        replayChanges(*study_, changes, Replay::Undo);
        QCOMPARE(contentOf(*study_), before);
    }

    void oneBadPackStopsAll() {
        StudyFile good = packFor("rater01");
        savePass(good, held("1", "rater01", "a"));
        const QStringList before = contentOf(*study_);
        const auto refusal = [&](const QString& bad) {
            return errorOf([&] { mergePacks(*study_, {good.path(), bad}); });
        };
        DROLL_CONTAINS(refusal(study_->path()), "the study itself");
        DROLL_CONTAINS(refusal(copyOf(*study_, "copy")), "a copy of the study");
        DROLL_CONTAINS(refusal(StudyFile::create(path("other.droll"), Scheme::humor()).path()), "another study");
        DROLL_CONTAINS(refusal(writeFile(path("cut.droll"), readFile(good.path()).left(20000))), "damaged");
        DROLL_CONTAINS(refusal(QFileInfo(writeFile(path("none/a.txt"), "")).path()), "not a pack");

        StudyFile bad = packFor("rater02");
        putScheme(bad, Scheme::valenceArousal());
        DROLL_CONTAINS(refusal(bad.path()), "rated on valence");
        Scheme inverted = Scheme::humor();
        std::swap(inverted.dimensions[0].lowPole, inverted.dimensions[0].highPole);
        putScheme(bad, inverted);
        DROLL_CONTAINS(refusal(bad.path()), "rated on direction");
        putScheme(bad, Scheme::humor());
        savePass(bad, held("2", "rater02", "a"));
        setPassHidden(bad, "2", true);
        bad.run("UPDATE blocks SET samples = zeroblob(12)");
        DROLL_CONTAINS(refusal(bad.path()), "not as they were stored");
        DROLL_CONTAINS(errorOf([&] { mergePacks(good, {study_->path()}); }), "Name the study first");
        QCOMPARE(contentOf(*study_), before);
    }

    void anyOrderAndRepetitionGivesTheSameStudy() {
        std::mt19937 random(7);
        QStringList states;
        QStringList wanted;
        for (const QString rater : {"rater01", "rater02"}) {
            StudyFile pack = packFor(rater);
            std::vector<Pass> passes;
            for (int state = 0; state < 8; ++state) {
                Transaction transaction(pack);
                if (state % 3 == 0) {
                    passes.push_back(held(rater + QString::number(state), rater, random() % 2 == 0 ? "a" : "b"));
                    putReactionTime(pack, rater, 400ms - state * 10ms);
                }
                Pass& pass = passes.back();
                for (auto count = random() % 3 * 250; count > 0; --count) {
                    pass.changes.push_back({pass.span.end, {static_cast<std::int16_t>(random()), 0}});
                    pass.span.end += 10ms;
                }
                pass.span.end += 1s;
                savePass(pack, pass);
                setPassHidden(pack, passes[random() % passes.size()].uid, random() % 2 == 0);
                putMark(pack, {pass.video, rater, pass.span.end});
                transaction.commit();
                states << copyOf(pack, rater + QString::number(state));
            }
            wanted += contentOf(pack);
        }
        wanted.removeDuplicates();
        wanted.sort();
        for (int round = 0; round < 6; ++round) {
            QStringList order = states + states.mid(round, 5);
            std::shuffle(order.begin(), order.end(), random);
            StudyFile study = StudyFile::open(copyOf(*study_, "round"), Access::Write);
            mergePacks(study, order.first(2 * round + 1));
            mergePacks(study, order.sliced(2 * round + 1));
            QStringList content = contentOf(study);
            content.sort();
            QCOMPARE(content, wanted);
        }
    }

    void theCommandsCarryAStudyThereAndBack() {
        const Outcome packed =
            runDroll({"pack", study_->path(), "--rater", "rater01", "--videos", "a", "c", "--media", "-o", path("p")});
        DROLL_CONTAINS(packed.out + packed.err, "Videos: 2 (a, c)");
        QCOMPARE(loadOutline(*study_).assignments.at("rater01"), QStringList({"a", "c"}));
        StudyFile pack = StudyFile::open(path("p/rater01.droll"), Access::Write);
        savePass(pack, held("1", "rater01", "c"));
        DROLL_CONTAINS(runDroll({"merge", study_->path(), path("p")}).out, "New passes: 1");
        DROLL_CONTAINS(runDroll({"merge", study_->path(), pack.path()}).out, "Nothing is new");
        QCOMPARE(runDroll({"merge", study_->path(), study_->path()}).exitCode, 1);
    }
};

DROLL_TEST(TeamsTest);

} // namespace droll

#include "teams_test.moc"
