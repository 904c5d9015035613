#include "tests/formats/rating_folder.h"

namespace droll {

using namespace testing;

class DarmaTest : public QObject {
    Q_OBJECT

    const QByteArray combinedHeader_ = "AnnotationFile,MultimediaFile,Magnitude,XLabel,YLabel,Second,X,Y,Button\n";

private slots:
    void everyVersionGivesItsFrames_data() {
        QTest::addColumn<QString>("frames");
        QTest::addColumn<QString>("media");
        QTest::newRow("quarter-second-with-gaps") << "-0.0078,0.0078 0.5,0.6 - -0.0078,0.0078"
                                                  << "interview_04.mp4";
        QTest::newRow("missing-as-9999") << "- 0.5,0.6 -1,0.25 0,0"
                                         << "interview_04.mp4";
        QTest::newRow("blank-header-late-start") << "- - 0.25,-0.5 0,0"
                                                 << "";
        QTest::newRow("comma-in-name-axes-swapped") << "0,0 -0.3,0.9"
                                                    << "Spieltag 3, Köln.mp4";
    }

    void everyVersionGivesItsFrames() {
        const QString name = QTest::currentDataTag();
        const RatingsRead read = readRatings({sourcePath("tests/data/darma/" + name + ".csv")}, {});
        QCOMPARE(read.scheme, Scheme::humor());
        const ReadTake& take = read.takes.at(0);
        QTEST(framesText(take.trace.frames(FrameRate(2), take.duration)), "frames");
        QTEST(take.mediaFile, "media");
        QCOMPARE(take.rater + '/' + take.video, "darma/" + name);
        QCOMPARE(take.duration.value_or(Time()), fromSeconds(name.startsWith("blank") ? 2.4 : 0));
    }

    void longBinsFillSeveralFramesAndAbsentRowsAreMissing() {
        QCOMPARE(outcomeOf(darmaFile("1,100,0,0\n2,200,0,0\n4,400,0,0\n")),
                 "rater01/video01: 0.1,0 0.1,0 0.2,0 0.2,0 - - 0.4,0 0.4,0");
        QCOMPARE(outcomeOf(darmaFile("0.5,100,0,0\n")), "rater01/video01: 0.1,0");
    }

    void aPressedButtonIsReported() {
        const auto warningsOf = [](const QByteArray& bytes) {
            const RatingFolder folder;
            folder.add("rater01/v.csv", bytes);
            return warningsText(folder.read());
        };
        QCOMPARE(warningsOf(darmaFile("0.5,1,-1,0\n1,1,1,0.0\n1.5,NaN,NaN,NaN\n")), "");
        DROLL_CONTAINS(warningsOf(darmaFile("0.5,1,-1,0\n1,1,1,1\n")), "presses were not imported");
        DROLL_CONTAINS(warningsOf(combinedHeader_ + "a.csv,v.mp4,10,X,Y,0.5,1,-1,1\n"), "presses were not imported");
    }

    void onlyTheMagnitudeAndTheMarkersAreNeeded() {
        QCOMPARE(outcomeOf(",,,\n,,,\n,100,,\n,,,\n%%%%%%,%%%%%%,%%%%%%,%%%%%%\n0.5,10,20,0\n"),
                 "rater01/video01: 0.1,0.2");
    }

    void theReportCountsValues() {
        const RatingFolder folder;
        folder.add("a/v.csv",
                   darmaFile("0.5,1,2,0\n1,NaN,NaN,NaN\n1.5,1200,4,0\n2,5,0,0\n", "", "Sentiment,Direction"));
        const ReadReport report = folder.read().report;
        QCOMPARE(report.formats, QStringList{"darma"});
        QCOMPARE(report.axes, (QStringList{"Direction", "Sentiment"}));
        QCOMPARE(report.ranges, (std::vector<ValueRange>{{-1000, 1000}}));
        QCOMPARE(report.stamps.at(Stamps::End), 1U);
        QCOMPARE((std::array{report.files, report.values, report.missingValues, report.clampedValues}),
                 (std::array<std::size_t, 4>{1, 6, 2, 1}));
        QVERIFY(report.warnings.empty());
        DROLL_CONTAINS(warningsText(folder.read({.range = ValueRange{0, 1}})), "state their own");
    }

    void theMediaFileDecidesOnlyWhereTheStemIsUnknown() {
        const QByteArray file = darmaFile("0.5,0,0,0\n", "C:\\films\\talk.mp4");
        QCOMPARE(outcomeOf(file), "rater01/video01: 0,0");
        QCOMPARE(outcomeOf(file, {.knownVideos = {"talk"}}), "rater01/talk: 0,0");
        QCOMPARE(outcomeOf(file, {.knownVideos = {"talk", "video01"}}), "rater01/video01: 0,0");
        QCOMPARE(outcomeOf(file, {.pattern = "{rater}"}), "video01/talk: 0,0");
    }

    void filesThatShareAMediaFileAreRatedByTheirStems() {
        const RatingFolder folder;
        folder.add("all/a.csv", darmaFile("0.5,100,0,0\n", "talk.mp4"));
        folder.add("all/b.csv", darmaFile("0.5,200,0,0\n", "talk.mp4"));
        folder.add("all/c.csv", darmaFile("0.5,300,0,0\n"));
        folder.add("all/d.csv", darmaFile("0.5,400,0,0\n"));
        QCOMPARE(takesText(folder.read()), "all/c: 0.3,0; all/d: 0.4,0; a/talk: 0.1,0; b/talk: 0.2,0");
        DROLL_CONTAINS(takesText(folder.read({.pattern = "{rater}/{video}"})), "all/a: 0.1,0");
    }

    void aMeanOfRatersIsNoTake() {
        const RatingFolder folder;
        folder.add("a/v.csv", darmaFile("0.5,100,0,0\n", "v.mp4"));
        folder.add("a/mean.csv", darmaFile("0.5,200,0,0\n", "v.mp4").replace("Multimedia", "Media"));
        const RatingsRead read = folder.read();
        QCOMPARE(takesText(read), "a/v: 0.1,0");
        DROLL_CONTAINS(read.report.skipped.at(0).reason, "mean of several raters");
    }

    void theCombinedFileHoldsManyTakes() {
        QCOMPARE(outcomeOf(combinedHeader_ + "Müller.csv,Day 3, Köln.mp4,1000,Direction,Sentiment,0.5,100,200,0\n"
                                             "b.csv,talk.mp4,100,Sentiment,Direction,0.5,10,20,0\n"
                                             "Mu\u0308ller.csv,Day 3, Köln.mp4,1000,Direction,Sentiment,1,300,9999,0\n"
                                             "D:\\c\\talk.csv,talk.mp4,100,X,Y,0.5,50,60,0\n"),
                 "Müller/Day 3, Köln: 0.1,0.2 0.3; b/talk: 0.2,0.1; c/talk: 0.5,0.6");
    }

    void brokenFilesAreErrors_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto add = [](const char* message, const QByteArray& bytes) { QTest::newRow(message) << bytes; };
        const QByteArray good = darmaFile("0.5,1,2,0\n");
        const QByteArray row = "a.csv,v.mp4,1000,X,Y,0.5,1,2,0\n";
        add("line 7: The row is cut short: it has 3 of 4", good + "1,12,3");
        add("line 7: The row has 5 cells", good + "1,5,12,3,0\n");
        add("line 7: “x” in column 2 is not a number", good + "1,x,3,0\n");
        add("line 7: The time “1e12” is not between 0 and 100 hours", good + "1e12,1,3,0\n");
        add("header but no ratings", darmaFile(""));
        add("csv: The header of this DARMA file is damaged", good.left(70));
        add("line 4: The header of this DARMA file is damaged", QByteArray(good).replace("Magnitude,1000,,\n", ""));
        add("line 3: The magnitude “0”", QByteArray(good).replace("1000", "0"));
        add("line 3: The magnitude “1.000”", QByteArray(good).replace("1000", "1.000"));
        add("line 4: A comma in a label", darmaFile("0.5,1,2,0\n", "", "Self, others,Sentiment"));
        add("Both axes are labelled", darmaFile("0.5,1,2,0\n", "", "Direction,direction"));
        add("seems to be -5000:5000", darmaFile("0.5,4000,-3000,0\n"));
        add("the same second more than once", combinedHeader_ + row + row);
        add("line 3: The row is cut short", combinedHeader_ + row + "a.csv,v.mp4,1000,X,Y,1,1\n");
        add("line 2: The row has more cells", combinedHeader_ + "a.csv,v.mp4,1000,X,Y,0,5,1,2,0\n");
        add("line 2: The row names no annotation file", combinedHeader_ + row.mid(5));
        add("line 3: The last row seems to hold totals", combinedHeader_ + row + "Total,,1000,,,0.5,1,2,0\n");
        add("no column “Second”", QByteArray(combinedHeader_).replace("Second", "When") + row);
    }

    void brokenFilesAreErrors() {
        QFETCH(QByteArray, bytes);
        DROLL_CONTAINS(outcomeOf(bytes), QString(QTest::currentDataTag()));
    }
};

DROLL_TEST(DarmaTest);

} // namespace droll

#include "darma_test.moc"
