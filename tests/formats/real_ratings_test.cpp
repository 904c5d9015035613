#include "tests/formats/rating_folder.h"

namespace droll {

using namespace testing;

class RealRatingsTest : public QObject {
    Q_OBJECT

    static RatingsRead read(const QString& name, ReadOptions options = {}) {
        options.binAt = FrameRate(2);
        return readRatings({sharedPath("data/ratings/" + name)}, options);
    }

    // The counts and frames were computed apart, with NumPy.
private slots:
    void initTestCase() { DROLL_NEED_SHARED(); }

    void ceapIsALongTableOfSamples() {
        const RatingsRead ceap = read("ceap-360vr");
        QCOMPARE(ceap.scheme, Scheme::valenceArousal());
        QCOMPARE(ceap.report.stamps.at(Stamps::Samples), 32U * 8);
        QCOMPARE(ceap.report.values, 2U * 127'948);
        QCOMPARE(ceap.report.clampedValues, 9672U);
        DROLL_NEAR(ceap.takes[0].frames.at(40)[0], 0.340478, 1e-9);
    }

    void museToolboxIsWideAndStampedAtTheEnd() {
        const RatingsRead muse = read("muse-toolbox");
        QCOMPARE(muse.scheme.name, "value");
        QCOMPARE(muse.report.stamps.at(Stamps::End), 9U);
        QCOMPARE(muse.takes[2].frames.size(), 618U);
        QVERIFY(takesText(muse).startsWith("1/11: 0.1528 0.155 0.1528 "));
    }

    void greenRunsFromZeroToOne() {
        const RatingsRead green = read("green/ratings", {.range = ValueRange{0, 1}});
        QCOMPARE(green.takes.size(), 10U);
        QCOMPARE(green.scheme.scale, (ValueRange{0, 1}));
        QCOMPARE(green.takes[0].rater + '/' + green.takes[0].video, "ann1/TaskB");
        DROLL_NEAR(green.takes[0].frames.at(100)[0], -0.28757024, 1e-9);
        DROLL_CONTAINS(warningsText(read("green/ratings")), "give the range 0:1");
    }

    void carmaAndPaganAreRefused() {
        DROLL_CONTAINS(errorOf([] { read("carma/2F10_08_AP.csv"); }), "CARMA");
        DROLL_CONTAINS(errorOf([] { read("carma/2F10_08_LG.xlsx"); }), "CARMA");
        DROLL_CONTAINS(errorOf([] { read("pagan"); }), "PAGAN");
    }
};

DROLL_TEST(RealRatingsTest);

} // namespace droll

#include "real_ratings_test.moc"
