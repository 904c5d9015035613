#include "tests/formats/rating_folder.h"

namespace droll {

using namespace testing;

class RatingsTest : public QObject {
    Q_OBJECT

    const QByteArray plain_ = darmaFile("0.5,100,200,0\n");

    static QByteArray labelled(const QByteArray& labels) { return darmaFile("0.5,100,200,0\n", "", labels); }

private slots:
    void filesWithoutRatingsAreListedAndSkipped() {
        const RatingFolder folder;
        folder.add("ratings/a/v.csv", plain_);
        const QMap<QString, QByteArray> others{
            {"clips.csv", "video,start,end\nv,0,1\n"},
            {"truth.csv", "video,start,end,direction,sentiment\nv,0,1,1,-1\n"},
            {"lags.csv", "rater,lag\na,0.5\n"},
            {"gold.csv", "subject,video,start,end,humor,direction,sentiment\ns,v,0,2,1,0.5,0.5\n"},
            {"muse/metadata/partition.csv", "Id,Partition\ns,train\n"},
            {"muse/feature_segments/f/s/c.csv", "timestamp,segment_id,0,1,2\n0,c,1,2,3\n"},
            {"muse/label_segments/s/c.csv", "timestamp_start,timestamp_end,segment_id,humor\n0,2000,c,1\n"},
            {"README.txt", "The columns are rater, video, time, and more.\n"},
            {"notes.txt", "An \"open quote, and prose.\n"},
            {"v.mp4", "\xFF\xD8"},
            {"study.droll", "SQLite format 3"},
            {"ratings/a/._v.csv", "\x01\x05\x16"},
            {"ratings/a/~$v.xlsx", "\x05lock"}};
        for (const auto& [name, bytes] : others.asKeyValueRange()) {
            folder.add(name, bytes);
        }
        const RatingsRead read = folder.read();
        QCOMPARE(takesText(read), "a/v: 0.1,0.2");
        QCOMPARE(warningsText(read), "");
        QStringList skipped;
        for (const SkippedFile& file : read.report.skipped) {
            QVERIFY(!file.reason.isEmpty());
            skipped.append(QDir(folder.path()).relativeFilePath(file.path));
        }
        QCOMPARE(skipped, others.keys());
    }

    void anEmptyFileAmongRatingsIsPointedOut() {
        const RatingFolder folder;
        folder.add("a/v.csv", plain_);
        folder.add("a/w.csv", "");
        DROLL_CONTAINS(warningsText(folder.read()), "w.csv: A file among the rating files");
    }

    void whatIsNamedMustHoldRatings() {
        const RatingFolder folder;
        const QString good = folder.add("a/v.csv", plain_);
        const auto errorWith = [&](const QString& path) {
            return errorOf([&] { (void)readRatings({good, path}, {}); });
        };
        DROLL_CONTAINS(errorWith(folder.add("b/clips.csv", "video,start,end\nv,0,1\n")),
                       "clips.csv: The file holds no ratings");
        DROLL_CONTAINS(errorWith(folder.path("b")), "The folder holds no ratings");
        DROLL_CONTAINS(errorWith(folder.path("absent")), "no such file or folder");
        DROLL_CONTAINS(errorWith(folder.add("v.mp4", "x")), "media file");
        DROLL_CONTAINS(errorOf([] { (void)readRatings({}, {}); }), "nothing to read");
        DROLL_CONTAINS(folder.error({.range = ValueRange{1, 1}}), "low end");
    }

    void aLinkBackUpIsFollowedOnce() {
        const RatingFolder folder;
        folder.add("a/v.csv", plain_);
        QVERIFY(QFile::link(folder.path(), folder.path("a/up")));
        QCOMPARE(folder.read().report.files, 1U);
    }

    void twoFilesForOneTakeMustBeIdentical() {
        const RatingFolder folder;
        const QString first = folder.add("one/a/v.csv", plain_);
        folder.add("two/a/v.csv", darmaFile("0.5,200,100,0\n", "", "Sentiment,Direction"));
        QCOMPARE(takesText(folder.read()), "a/v: 0.1,0.2");
        const QString second = folder.add("two/a/v.csv", darmaFile("0.5,100,201,0\n"));
        DROLL_CONTAINS(folder.error(), first);
        DROLL_CONTAINS(folder.error(), second);
        DROLL_CONTAINS(errorOf([&] { (void)readRatings({first, second}, {}); }), "with other values");
    }

    void aPatternNamesRaterVideoAndSubject() {
        const RatingFolder folder;
        folder.add("coach01/day_3_Mu\u0308ller.csv", plain_);
        for (const QString pattern :
             {"{subject}/{video}_{rater}", "{subject}\\{video}_{rater}.csv", "*/{subject}/{video}_{rater}"}) {
            const RatingsRead read = folder.read({.pattern = pattern});
            QCOMPARE(takesText(read), "Müller/day_3: 0.1,0.2");
            QCOMPARE(read.takes[0].subject, "coach01");
        }
        QCOMPARE(takesText(folder.read({.pattern = "{rater}_{video}"})), "day/3_Müller: 0.1,0.2");
        DROLL_CONTAINS(folder.error({.pattern = "{rater}--{video}"}), "does not fit the pattern");
        for (const QString pattern : {"{coach}/{video}", "{rater}/{rater}", "plain"}) {
            DROLL_CONTAINS(folder.error({.pattern = pattern}), "cannot be used");
        }
        folder.add("coach02/day_3_b.csv", plain_);
        DROLL_CONTAINS(folder.error({.pattern = "{subject}/{video}_{rater}"}), "two subjects");
    }

    void labelsChooseTheScheme_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("result");
        QTest::newRow("generic") << labelled("X,Y") << "humor a/v: 0.1,0.2";
        QTest::newRow("built in") << labelled("AROUSAL,valence") << "valence-arousal a/v: 0.2,0.1";
        QTest::newRow("half named") << labelled("Sentiment,Y") << "humor a/v: 0.2,0.1";
        QTest::newRow("own") << labelled("Control,Warmth") << "control-warmth a/v: 0.1,0.2";
        QTest::newRow("y first") << QByteArray("start,end,y,x\n0,0.5,0.1,0.2\n") << "humor a/v: 0.2,0.1";
        QTest::newRow("lone") << QByteArray("start,end,Data\n0,0.5,0.1\n") << "value a/v: 0.1";
        QTest::newRow("lone and named") << QByteArray("start,end,Arousal\n0,0.5,0.1\n") << "arousal a/v: 0.1";
    }

    void labelsChooseTheScheme() {
        QFETCH(QByteArray, bytes);
        const RatingFolder folder;
        folder.add("a/v.csv", bytes);
        const RatingsRead read = folder.read();
        QTEST(read.scheme.name + ' ' + takesText(read), "result");
    }

    void labelsMustAgreeAcrossFiles() {
        const RatingFolder folder;
        folder.add("a/v.csv", labelled("X,Y"));
        folder.add("b/v.csv", labelled("Control,Warmth"));
        folder.add("c/v.csv", labelled("warmth,control"));
        const QString aligned = "a/v: 0.1,0.2; b/v: 0.1,0.2; c/v: 0.2,0.1";
        QCOMPARE(takesText(folder.read()), aligned);
        QCOMPARE(takesText(folder.read({.scheme = Scheme::humor()})), aligned);
        DROLL_CONTAINS(warningsText(folder.read({.scheme = Scheme::humor()})), "“Control” was taken as direction");
        folder.add("d/v.csv", plain_);
        DROLL_CONTAINS(folder.error(), "d/v.csv: Its axes (Direction, Sentiment) conflict");
        DROLL_CONTAINS(folder.error({.scheme = Scheme::humor()}), "conflict");
    }

    void theStudysSchemeTakesTheAxesThatItNames() {
        QCOMPARE(outcomeOf("start,end,sentiment\n0,0.5,0.3\n", {.scheme = Scheme::humor()}), "rater01/video01: -,0.3");
        const ReadOptions lone{.scheme = Scheme::withDimensions({"sentiment"})};
        QCOMPARE(outcomeOf(plain_, lone), "rater01/video01: 0.2");
        const RatingFolder folder;
        const RatingsRead read = readRatings({folder.add("a/v.csv", plain_)}, lone);
        QCOMPARE(framesText(read.takes[0].trace.frames(FrameRate(2))), "0.2");
        DROLL_CONTAINS(warningsText(read), "“Direction” was left out");
    }

    void itCanBeCancelled() {
        const RatingFolder folder;
        std::stop_source stop;
        const Job job{stop.get_token(), [&](const QString&, double) { stop.request_stop(); }};
        for (int rater = 0; rater < 300; ++rater) {
            folder.add(QString::number(rater) + "/v.csv", plain_);
        }
        QVERIFY_THROWS_EXCEPTION(Cancelled, (void)readRatings({folder.path()}, {}, job));
    }
};

DROLL_TEST(RatingsTest);

} // namespace droll

#include "ratings_test.moc"
