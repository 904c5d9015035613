#include "core/storage/changes.h"
#include "core/storage/edits.h"
#include "core/storage/load.h"
#include "core/storage/passes.h"
#include "tests/support/testing.h"

#include <QDir>

#include <random>

using namespace std::chrono_literals;

namespace droll {

using namespace testing;

class StudyFileTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;
    QString path_;

    StudyFile withOneVideo() {
        StudyFile file = StudyFile::create(path_, Scheme::humor());
        putVideo(file, {"coach01_01"});
        return file;
    }

    static Pass held(const QString& uid, TimeRange span, std::int16_t x) {
        return {uid, "rater01", "coach01_01", span, "pad", {}, 1, {{span.start, {x, 0}}}};
    }

    static Trace constant(double x) {
        Trace trace;
        trace.append({0s, 2s}, {x, missing});
        return trace;
    }

    static Series directions(const StudyFile& file) {
        Series series;
        for (const Take& take : loadStudy(file).takes) {
            std::ranges::transform(*take.frames, std::back_inserter(series),
                                   [](const Point& point) { return point[0]; });
        }
        return series;
    }

private slots:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        path_ = folder_->filePath("study.droll");
    }

    void everythingComesBackAndTheStudyIsOneFile() {
        const Video video{
            "it's \"ü\"; --",      "coach", false, 90s, folder_->filePath("media/a.mp4"), "f", {{1s, 2s}, {2s, 5s}},
            WithoutClips::LeaveOut};
        Recipe recipe = Recipe::standard(Recipe::Method::Continuous);
        recipe.exclusions.push_back({"rater01", video.name, "asleep"});
        const Protocol protocol{"Rate it.", true, 7, true, true, video.name, "rater01", true};
        {
            StudyFile file = StudyFile::create(path_, Scheme::valenceArousal());
            putVideo(file, video);
            putRecipe(file, recipe);
            putProtocol(file, protocol);
            putAssignment(file, "rater01", {video.name});
            putReactionTime(file, "rater01", 400ms);
            putMark(file, {video.name, "rater01", 3s});
        }
        QCOMPARE(QDir(folder_->path()).entryList(QDir::Files), QStringList{"study.droll"});
        const Study study = loadStudy(StudyFile::open(path_, Access::Read));
        QCOMPARE(study.scheme, Scheme::valenceArousal());
        QCOMPARE(study.videos, std::vector{video});
        QCOMPARE(study.recipe, recipe);
        QCOMPARE(study.protocol, protocol);
        QCOMPARE(study.assignments.at("rater01"), QStringList{video.name});
        QCOMPARE(study.reactionTimes.at("rater01"), Time(400ms));
        QCOMPARE(study.marks, (std::vector{Mark{video.name, "rater01", 3s}}));
    }

    void mediaMovesWithTheStudy() {
        {
            StudyFile file = StudyFile::create(folder_->filePath("a/study.droll"), Scheme::humor());
            putVideo(file, {.name = "v", .mediaPath = folder_->filePath("a/media/v.mp4")});
        }
        QVERIFY(QDir(folder_->path()).rename("a", "b"));
        const Study study = loadOutline(StudyFile::open(folder_->filePath("b/study.droll"), Access::Read));
        QCOMPARE(study.videos[0].mediaPath, folder_->filePath("b/media/v.mp4"));
    }

    void theLatestPassWinsAndHidingBringsBackTheOneBelow() {
        StudyFile file = withOneVideo();
        savePass(file, held("z", {0s, 2s}, 32767));
        savePass(file, held("a", {500ms, 1500ms}, -32767));
        QCOMPARE(directions(file), (Series{1, -1, -1, 1}));
        setPassHidden(file, "a", true);
        QCOMPARE(directions(file), (Series{1, 1, 1, 1}));
        setPassHidden(file, "a", false);
        QCOMPARE(directions(file), (Series{1, -1, -1, 1}));
    }

    void aPassSavedInPiecesIsTheWholePass() {
        StudyFile file = withOneVideo();
        std::mt19937 random(1);
        Pass pass = held("a", {0s, 1ms}, 0);
        for (int commit = 0; commit < 30; ++commit) {
            for (unsigned count = random() % 200; count > 0; --count) {
                pass.changes.push_back(
                    {pass.span.end, {static_cast<std::int16_t>(random()), static_cast<std::int16_t>(random())}});
                pass.span.end += 4ms;
            }
            savePass(file, pass);
        }
        QCOMPARE(loadTrace(file, pass.video, pass.rater).frames(FrameRate(100)), pass.trace(2).frames(FrameRate(100)));
    }

    void anImportReplacesTheLastAndLosesNothing() {
        StudyFile file = withOneVideo();
        const auto put = [&](double x) {
            return putImportedTrace(file, "coach01_01", "rater01", constant(x), "a.csv");
        };
        QCOMPARE(put(0.25), ImportEffect::Added);
        const QByteArray before = readFile(path_);
        QCOMPARE(put(0.25), ImportEffect::Unchanged);
        putVideo(file, {"coach01_01"});
        QCOMPARE(readFile(path_), before);
        QCOMPARE(put(0.5), ImportEffect::Replaced);
        QCOMPARE(directions(file), Series(4, 0.5));
        QCOMPARE(put(0.25), ImportEffect::Replaced);
        QCOMPARE(directions(file), Series(4, 0.25));
        QCOMPARE(passesOf(file, "coach01_01", "rater01").size(), 2U);
    }

    void reloadingSharesOnlyUnchangedTakes() {
        StudyFile file = withOneVideo();
        savePass(file, held("a", {0s, 1s}, 0));
        const Study first = loadStudy(file);
        QCOMPARE(loadStudy(file, {}, &first).takes[0].frames, first.takes[0].frames);
        savePass(file, held("a", {0s, 2s}, 0));
        const Study second = loadStudy(file, {}, &first);
        QCOMPARE(second.takes[0].frames->size(), 4U);
        Scheme finer = Scheme::humor();
        finer.rate = FrameRate(10);
        putScheme(file, finer);
        QCOMPARE(loadStudy(file, {}, &second).takes[0].frames->size(), 20U);
    }

    void anEditCanBeUndoneUnlessRatingsBuildOnIt() {
        StudyFile file = StudyFile::create(path_, Scheme::humor());
        const QByteArray added = recordChanges(file, [&] {
            putVideo(file, {.name = "coach01_01", .clips = {{0s, 9s}}});
            putImportedTrace(file, "coach01_01", "rater02", constant(0.5), "a.csv");
        });
        replayChanges(file, added, Replay::Undo);
        QVERIFY(loadStudy(file).videos.empty());
        replayChanges(file, added, Replay::Redo);
        QCOMPARE(directions(file), Series(4, 0.5));

        savePass(file, held("a", {0s, 500ms}, 32767));
        DROLL_CONTAINS(errorOf([&] { replayChanges(file, added, Replay::Undo); }), "later work builds on it");
        DROLL_CONTAINS(errorOf([&] { removeVideo(file, "coach01_01"); }), "has ratings");
        QCOMPARE(directions(file), (Series{1, 0.5, 0.5, 0.5, 0.5}));
    }

    void otherFilesAreRefusedUntouched_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        init();
        {
            StudyFile file = withOneVideo();
            putImportedTrace(file, "coach01_01", "rater01", constant(0.3125), "a.csv");
        }
        const QByteArray good = readFile(path_);
        const double rating = 0.3125;
        const qsizetype ratingAt =
            good.lastIndexOf(QByteArrayView(reinterpret_cast<const char*>(&rating), sizeof rating));
        constexpr int lowByteOfUserVersion = 63;
        QTest::newRow("text") << QByteArray("rater,video,time\n").repeated(50) << "not a Droll study";
        QTest::newRow("empty") << QByteArray() << "not a Droll study";
        QTest::newRow("newer") << QByteArray(good).replace(lowByteOfUserVersion, 1, "\x09") << "newer Droll";
        QTest::newRow("cut short") << good.left(good.size() / 2) << "damaged";
        QTest::newRow("a page of noise") << QByteArray(good).replace(8192, 4096, QByteArray(4096, 'x')) << "damaged";
        QTest::newRow("a flipped rating")
            << QByteArray(good).replace(ratingAt + 1, 1, "\x01") << "not as they were stored";
    }

    void otherFilesAreRefusedUntouched() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        writeFile(path_, bytes);
        DROLL_CONTAINS(errorOf([&] { std::ignore = loadStudy(StudyFile::open(path_, Access::Write)); }), message);
        DROLL_CONTAINS(errorOf([&] { std::ignore = StudyFile::create(path_, Scheme::humor()); }), "exists already");
        QCOMPARE(readFile(path_), bytes);
    }
};

DROLL_TEST(StudyFileTest);

} // namespace droll

#include "study_file_test.moc"
