#include "tests/formats/rating_folder.h"

namespace droll {

using namespace testing;

class PlainTableTest : public QObject {
    Q_OBJECT

    static QString framesOf(const QByteArray& bytes, const ReadOptions& options = {}) {
        return outcomeOf(bytes, options).remove("rater01/video01: ");
    }

private slots:
    void stampsAreStartsEndsOrSamples() {
        QCOMPARE(framesOf("time,v\n0,0.1\n0.5,0.2\n1,0.3\n"), "0.1 0.2 0.3");
        QCOMPARE(framesOf("time,v\n0.5,0.1\n1,0.2\n1.5,0.3\n"), "0.1 0.2 0.3");
        QCOMPARE(framesOf("time,v\n2,0.1\n4,0.2\n"), "0.1 0.1 0.1 0.1 0.2 0.2 0.2 0.2");
        QCOMPARE(framesOf("time,v\n0.5,0.1\n0.75,0.3\n1,0.4\n4,0.5\n"), "- 0.2 0.4 0.4 - - - - 0.5");
        QCOMPARE(framesOf("time,v\n0,0.1\n2,0.2\n5,0.3\n"), "0.1 0.1 - - 0.2 0.2 - - - - 0.3 0.3");
    }

    void stepsWithinOnePercentAreEven() {
        QCOMPARE(framesOf("time,v\n0.5,1\n1,1\n1.504,1\n2.004,1\n"), "1 1 1 1");
        QCOMPARE(framesOf("time,v\n0.5,1\n1,1\n1.51,1\n2.01,1\n"), "- 1 1 1 1");
    }

    void rowsMayComeInAnyOrderAndTheLastAtAStampWins() {
        QCOMPARE(framesOf("time,v\n0.5,0.9\n0,0.1\n1,0.3\n0.5,0.2\n"), "0.1 0.2 0.3");
    }

    void aLateOrLoneTakeFollowsTheOthers() {
        QCOMPARE(outcomeOf("rater,video,time,v\na,v,0.5,1\na,v,1,1\nb,v,1.5,1\nb,v,2,1\nc,v,1,1\n"),
                 "a/v: 1 1; b/v: - - 1 1; c/v: - 1");
    }

    void optionsOverrideWhatTheFileShows() {
        const QByteArray file = "time,v\n0.5,0.1\n1,0.2\n";
        QCOMPARE(framesOf(file, {.stamps = Stamps::Start}), "- 0.1 0.2");
        QCOMPARE(framesOf("time,v\n0.5,0.1\n1,0.2\n2,0.3\n", {.stamps = Stamps::End}), "0.1 0.2 - 0.3");
        QCOMPARE(framesOf("time,v\n0,1\n2,1\n", {.stamps = Stamps::Samples}), "1 1 - - 1 1");
        QCOMPARE(framesOf(file, {.range = ValueRange{0, 1}}), "-0.8 -0.6");
        QCOMPARE(framesOf("time (s),v\n0,1\n500,0\n", {.timeUnit = TimeUnit::Milliseconds}), "1 0");
    }

    void timesHaveUnitsOrAreClockTimes() {
        for (const QByteArray name : {"time (ms)", "Time[ms]", "time_ms", "Time in ms", "timestamp/ms"}) {
            QCOMPARE(framesOf(name + ",v\n0,1\n500,0\n1000,1\n"), "1 0 1");
        }
        QCOMPARE(framesOf("Time(sec),v\n0,1\n0.5,0\n"), "1 0");
        QCOMPARE(framesOf("time (min),v\n0,1\n0.025,0\n"), "1 1 1 0 0 0");
        QCOMPARE(framesOf("time;v\n00:00,0;1\n0:00:00,5;0\n"), "1 0");
    }

    void longTablesMayHaveStartAndEnd() {
        const RatingFolder folder;
        folder.add(
            "x.csv",
            "sentiment,end,subject,rater,start,video,direction\n0.2,1,coach01,a,0.5,v.mp4,0.1\n,2.5,,a,1.5,v,0.3\n");
        const RatingsRead read = folder.read();
        QCOMPARE(takesText(read), "a/v: - 0.1,0.2 - 0.3 0.3");
        QCOMPARE(read.takes[0].subject, "coach01");
        QCOMPARE(read.takes[0].mediaFile, "v.mp4");
    }

    void threeColumnsAreRatersAndTwoAreAxes() {
        QCOMPARE(outcomeOf(",timestamp,MS,ID,3\n0,0,0.1,0.2,\n1,0.5,0.3,NA,\n"),
                 "3/video01: ; ID/video01: 0.2; MS/video01: 0.1 0.3");
        const QByteArray two = "time,a,b\n0,0.1,0.2\n0.5,0.3,0.4\n";
        QCOMPARE(framesOf(two), "0.1,0.2 0.3,0.4");
        QCOMPARE(outcomeOf(two, {.layout = Layout::Wide}), "a/video01: 0.1 0.3; b/video01: 0.2 0.4");
    }

    void otherColumnsAreLeftAndListed() {
        const RatingFolder folder;
        folder.add("a/v.csv", "time,trial,arousal,valence,remark\n0,7,0.1,0.2,ok\n0.5,7,0.3,0.4,\n");
        QCOMPARE(takesText(folder.read()), "a/v: 0.2,0.1 0.4,0.3");
        DROLL_CONTAINS(warningsText(folder.read()), "trial, remark");
        QCOMPARE(framesOf("time,remark,,v\n0,,,1\n0.5,ha,,0\n"), "1 0");
    }

    void aQuarterPastTheRangeIsClampedAndMoreIsRefused() {
        QCOMPARE(framesOf("time,v\n0,0\n0.5,-7\n1,1\n1.5,1\n2,1\n"), "0 -1 1 1 1");
        DROLL_CONTAINS(framesOf("time,v\n0,0\n0.5,87\n1,1\n1.5,1\n2,0\n"), "seems to be 0:100");
    }

    void doubtsAreWarnings_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto add = [](const char* message, const QByteArray& bytes) { QTest::newRow(message) << bytes; };
        add("give the range 0:1", "time,v\n0,0.5\n1,0.7\n");
        add("choose the wide layout", "time,a,b\n0,1,-1\n");
        add("last number may be cut off", "time,v\n0,-0.5");
        add("not that of “b” on “v”", "rater,video,time,v\na,v,1,0\na,v,2,0\nb,v,0,0\nb,v,1,0\n");
    }

    void doubtsAreWarnings() {
        QFETCH(QByteArray, bytes);
        const RatingFolder folder;
        folder.add("a/v.csv", bytes);
        DROLL_CONTAINS(warningsText(folder.read()), QString(QTest::currentDataTag()));
    }

    void brokenTablesAreErrors_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto add = [](const char* message, const QByteArray& bytes) { QTest::newRow(message) << bytes; };
        const QByteArray good = "rater,video,time,x,y\na,v,0,0.1,0.2\n";
        add("line 3: The row is cut short: it has 4 of 5", good + "a,v,1,0.1\na,v,2,0,0\n");
        add("line 3: The row is cut short: it has 4 of 5 cells.", good + "a,v,1,0.1,");
        add("line 3: “-” in column 5", good + "a,v,1,0.1,-");
        add("line 3: “inf” in column 4", good + "a,v,1,inf,0\n");
        add("line 3: “1e999” in column 4", good + "a,v,1,1e999,0\n");
        add("line 3: The time in column 3 is missing", good + "a,v,,0,0\n");
        add("line 3: The time “-1”", good + "a,v,-1,0,0\n");
        add("line 3: The time “999999999999999”", good + "a,v,999999999999999,0,0\n");
        add("line 3: “1:75” is not a time", good + "a,v,1:75,0,0\n");
        add("line 3: The cell under “rater” is empty", good + ",v,1,0,0\n");
        add("line 3: The video “v” has two subjects", "rater,video,subject,time,x\na,v,s,0,0\na,v,t,1,0\n");
        add("line 2: The row's end is not after", "rater,video,start,end,x\na,v,1,1,0\n");
        add("overlap at 1 s", "rater,video,start,end,x\na,v,0,2,0\na,v,1,3,0\n");
        add("seconds or milliseconds", "timestamp,v\n0,0\n500,0\n1000,0\n");
        add("unit of time", "time (frames),v\n0,0\n");
        add("Two columns are named “time”", "time,Time,v\n0,0,0\n");
        add("Two columns are named “a”", "time,a,a,b\n0,0,0,0\n");
        add("Column 2 has no name", "time,,a,b\n0,0,0,0\n");
        add("which of these columns are the ratings: a, b, c", "rater,video,time,a,b,c\nr,v,0,0,0,0\n");
        add("no column of ratings", "rater,video,time\na,v,0\n");
        add("names videos but no rater", "video,time,x\nv,0,0\n");
        add("ratings but no column of times", "rater,video,when,valence\na,v,0,0\n");
        add("numbers but no header", "0,0.1\n0.5,0.2\n");
        add("header but no ratings", "time,v\n");
    }

    void brokenTablesAreErrors() {
        QFETCH(QByteArray, bytes);
        DROLL_CONTAINS(outcomeOf(bytes), QString(QTest::currentDataTag()));
    }

    void limitsAreRefused() {
        QByteArray manyRaters = "rater,video,time,x\n";
        QByteArray manyColumns = "time";
        for (int rater = 0; rater <= 1000; ++rater) {
            manyRaters += QByteArray::number(rater) + ",v,0,0\n";
            manyColumns += ",r" + QByteArray::number(rater);
        }
        DROLL_CONTAINS(outcomeOf(manyRaters), "more than 1000 raters");
        DROLL_CONTAINS(outcomeOf(manyColumns + "\n0" + QByteArray(",0").repeated(1001)), "more than 1000 columns");

        const RatingFolder folder;
        const QString late = folder.add("v.csv", "time,a,b,c\n359000,1,1,1\n");
        Scheme fine = Scheme::humor();
        fine.rate = FrameRate(100);
        DROLL_CONTAINS(errorOf([&] { (void)readRatings({late}, {.scheme = fine}); }), "10 million frames");
    }
};

DROLL_TEST(PlainTableTest);

} // namespace droll

#include "plain_table_test.moc"
