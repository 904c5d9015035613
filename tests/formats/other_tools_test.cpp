#include "tests/formats/rating_folder.h"

namespace droll {

using namespace testing;

class OtherToolsTest : public QObject {
    Q_OBJECT

    static QByteArray carmaFile(const QByteArray& rows, const QByteArray& maximum = "10") {
        return "Time of Rating,today\nMultimedia File,a, b.mp4\nLower Label,low\nUpper Label,high\nMinimum Value,0\n"
               "Maximum Value," +
               maximum + "\nNumber of Steps,9\nSecond,Rating\n%%%%%%,%%%%%%\n" + rows;
    }

    static void addNova(const RatingFolder& folder, const QString& name, const QByteArray& scheme,
                        const QByteArray& samples, const QByteArray& info = "ftype='ASCII' size='2'") {
        folder.add(name + ".annotation", "<annotation><info " + info + "/><meta annotator='r' role='coach'/><scheme " +
                                             scheme + " type='CONTINUOUS' min='0' max='1'/></annotation>");
        folder.add(name + ".annotation~", samples);
    }

private slots:
    void carmaStatesItsRange() {
        QCOMPARE(outcomeOf(carmaFile("0.5,10\n1,NaN\n1.5,2.5\n")), "rater01/video01: 1 - -0.5");
        DROLL_CONTAINS(outcomeOf(carmaFile("1,0\n", "0")), "line 6: The minimum");
        DROLL_CONTAINS(outcomeOf(carmaFile("1,0\n", "")), "CARMA file is damaged");
        DROLL_CONTAINS(outcomeOf(carmaFile("")), "no ratings under it");

        const RatingFolder folder;
        folder.add("x.csv", carmaFile("0.5,0\n"));
        folder.add("y.csv", carmaFile("0.5,5\n"));
        folder.add("a, b_Mean.csv", carmaFile("0.5,2.5\n"));
        QCOMPARE(takesText(folder.read()), "x/a, b: -1; y/a, b: 0");
    }

    void carmaOf2014IsRatedByItsStem() {
        const QByteArray header = "Filename,Minimum Value,Maximum Value,Second,Rating\n";
        QCOMPARE(outcomeOf(header + "C:\\d\\v.avi,-2,2,1,1\nC:\\d\\v.avi,-2,2,2,\nC:\\d\\v.avi,-2,2,3,-2\n"),
                 "video01/v: 0.5 0.5 - - -1 -1");
        DROLL_CONTAINS(outcomeOf(header + "v,-2,2,1,1\nv,-3,3,2,1\n"), "line 3: The minimum or the maximum");
        DROLL_CONTAINS(outcomeOf("Filename,Minimum Value,Second,Rating\nv,1,1,1\n"), "no column “Maximum Value”");
    }

    void paganHoldsChangesAndNumbersRepeats() {
        const QByteArray log = "OriginalName,Participant,SessionID,Timestamp,VideoTime,Value\n"
                               "v - 3,p,a,90,0,1\nv - 3,p,a,91,500,1\n"
                               "v - 3,p,b,14,3000,0\nv.mp4 - 3.01,p,b,10,0,0\nv - 3,p,b,12,500,-4\n"
                               "v - 3,p,b,11,500,1\nv - 3,p,b,13,2500,2\n";
        QCOMPARE(outcomeOf(log), "p/v: 0 -1 -1 -1 -1 0.5; p (2)/v: 1");
        DROLL_CONTAINS(outcomeOf(log, {.range = ValueRange{-8, 8}}), "p/v: 0 -0.5 ");
        DROLL_CONTAINS(outcomeOf(log + "v - 3,,c,1,0,0\n"), "line 9: The cell under “Participant”");
    }

    void novaJoinsTheFilesOfTwoDimensions() {
        const RatingFolder folder;
        addNova(folder, "s1/coach.arousal", "name='arousal' sr='1'", "1;1\nNaN;0\n");
        addNova(folder, "s1/valence", "name='valence' sr='2'", QByteArray::fromHex("0000403f0000803f0000803e0000803f"),
                "ftype='BINARY' size='2'");
        addNova(folder, "any/s2_valence", "name='Valence' sr='2'", "0,5;1\r\n0;1\r\n");
        folder.add("s1/words.annotation", "<annotation><scheme name='words' type='FREE'/></annotation>");
        const RatingsRead read = folder.read();
        QCOMPARE(read.scheme.dimensionNames(), QStringList({"valence", "arousal"}));
        QCOMPARE(takesText(read), "r/s1: 0.5,1 -0.5,1; r/s2: 0 -1");
        QCOMPARE(read.report.skipped.size(), 1U);
        addNova(folder, "s1/power", "name='power' sr='2'", "0;1\n0;1\n");
        DROLL_CONTAINS(folder.error(), "more than two dimensions");
    }

    void brokenNovaFilesAreErrors() {
        const RatingFolder folder;
        addNova(folder, "v", "name='a' sr='0'", "0;1\n0;1\n");
        DROLL_CONTAINS(folder.error(), "scheme sr");
        addNova(folder, "v", "name='a' sr='2'", "0;1\n");
        DROLL_CONTAINS(folder.error(), "states 2 samples, but this file has 1");
        QVERIFY(QFile::remove(folder.path("v.annotation~")));
        DROLL_CONTAINS(folder.error(), "v.annotation~: There is no such file");
    }
};

DROLL_TEST(OtherToolsTest);

} // namespace droll

#include "other_tools_test.moc"
