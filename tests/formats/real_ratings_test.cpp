#include "tests/formats/rating_folder.h"

namespace droll {

using namespace testing;

class RealRatingsTest : public QObject {
    Q_OBJECT

    static RatingsRead read(const QString& name, ReadOptions options = {}) {
        options.binAt = FrameRate(2);
        return readRatings({sharedPath("data/ratings/" + name)}, options);
    }

    // The counts and frames were computed apart, in Python.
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

    void carmaHasFourRatersInCsvAndXlsx() {
        const RatingsRead carma = read("carma");
        const Series sums{49.797905695, 22.906105150, 28.671201933, 24.411633428};
        QCOMPARE(carma.takes.size(), sums.size());
        QCOMPARE(carma.takes[3].rater + '/' + carma.takes[3].video, "2F10_08_SZ/2F10_08");
        DROLL_NEAR(carma.takes[0].frames.at(1)[0], 0.078010475, 1e-12);
        for (std::size_t i = 0; i < sums.size(); ++i) {
            QCOMPARE(carma.takes[i].frames.size(), 84U);
            const auto add = [](double sum, const Point& frame) { return sum + frame[0]; };
            DROLL_NEAR(std::accumulate(carma.takes[i].frames.begin(), carma.takes[i].frames.end(), 0.0, add), sums[i],
                       1e-8);
        }
    }

    void paganHasATakeForEachSession() {
        const RatingsRead pagan = read("pagan");
        QCOMPARE(pagan.takes.size(), 92U);
        QCOMPARE(pagan.takes.front().video, pagan.takes.back().video);
        double sum = 0;
        int rated = 0;
        for (const ReadTake& take : pagan.takes) {
            for (const Point& frame : std::span(take.frames).first(std::min<std::size_t>(65, take.frames.size()))) {
                sum += isMissing(frame) ? 0 : frame[0];
                rated += isMissing(frame) ? 0 : 1;
            }
        }
        QCOMPARE(rated, 5028);
        DROLL_NEAR(sum, 441.658825687, 1e-8);
    }
};

DROLL_TEST(RealRatingsTest);

} // namespace droll

#include "real_ratings_test.moc"
