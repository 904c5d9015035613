#include "core/analysis/alpha_source.h"
#include "core/analysis/diagnostics.h"
#include "tests/analysis/rated_study.h"
#include "tests/support/testing.h"

#include <numeric>

using namespace std::chrono_literals;

namespace droll {

class IntervalsTest : public QObject {
    Q_OBJECT

    using Design = testing::RatedStudy;

    static GoldStandard goldOf(const Study& study) { return computeGoldStandard(study, study.recipe); }

    /// The alphas of a sparse study; of a dense one, all coefficients of its first dimension taken as one video.
    static Estimates estimatesOf(const GoldStandard& gold) {
        const Resampling whole(gold, gold.panel.all());
        if (gold.recipe.votes() || gold.panel.videos.size() > 1) {
            return estimateAlphas(gold, whole);
        }
        return estimateDense(gold, computeAgreement(gold).dense[0][0], 0, whole);
    }

private slots:
    void drawsAreTheSameEverywhere() {
        const Bootstrap bootstrap(Series(5, 1.0));
        // std::mt19937_64(1) starts 2469588189546311528, 2516265689700432462, 8323445853463659930,
        // 387828560950575246, 6472927700900931384.
        const std::vector<std::uint32_t> first(bootstrap.draw(0).begin(), bootstrap.draw(0).end());
        QCOMPARE(first, (std::vector<std::uint32_t>{1, 1, 1, 1, 1}));
        QVERIFY(!std::ranges::equal(bootstrap.draw(0), bootstrap.draw(1)));
        QCOMPARE(std::reduce(bootstrap.draw(999).begin(), bootstrap.draw(999).end()), 5U);
    }

    void tooFewUnitsGiveNoInterval() {
        const auto firstCount = [](Bootstrap::Counts counts) { return static_cast<double>(counts[0]); };
        QVERIFY(!Bootstrap(Series{1, 1, 1}).interval(firstCount).defined());
        QVERIFY(!Bootstrap(Series{100, 1, 1, 1, 1}).interval(firstCount).defined());
        QVERIFY(Bootstrap(Series{1, 1, 1, 1}).interval(firstCount).defined());
        const auto needsTheFirst = [](Bootstrap::Counts counts) { return counts[0] > 0 ? 1.0 : missing; };
        QVERIFY(!Bootstrap(Series(10, 1.0)).interval(needsTheFirst).defined());
    }

    void unitsTileTheirColumns() {
        for (const int videos : {1, 3, 7, 8, 12}) {
            Study study = Design{.videos = videos}.make(videos);
            for (Video& video : study.videos) {
                video.clips = {{1s, 4s}, {5s, 9s}, {20s, 140s}, {141s, 142s}};
            }
            const GoldStandard gold = goldOf(study);
            const BootstrapUnits units = bootstrapUnits(gold.panel, gold.panel.all(), gold.scheme.rate);
            QCOMPARE(units.kind == BootstrapUnits::Kind::Videos, videos >= 8);
            std::size_t next = 0;
            for (std::size_t index = 0; const Columns& unit : units.columns) {
                QCOMPARE(unit.first, next);
                QVERIFY(unit.count >= 15);
                QCOMPARE(units.indexOf(unit.first), index);
                QCOMPARE(units.indexOf(unit.end() - 1), index++);
                next = unit.end();
            }
            QCOMPARE(next, gold.panel.width);
        }
    }

    void slowRatingsOfAShortVideoGiveNoInterval() {
        const Design design{.dense = true, .videos = 1, .frames = 120, .memory = 60};
        QVERIFY(!estimatesOf(goldOf(design.make(1)))[0].interval.defined());
    }

    void sumsGiveTheCoefficientOfTheDrawnFrames() {
        Study study = Design{.dense = true, .videos = 1, .frames = 200}.make(3);
        for (const QString& rater : study.raters) {
            testing::plant(study, rater, {}, [&](Point& point, double done) {
                point[0] = rater == "rater02" && done > 0.9 ? missing : std::round(8 * std::abs(point[0])) / 8;
            });
        }
        const GoldStandard gold = goldOf(study);
        const Signals ratings = gold.panel.ratings(0, gold.panel.all());
        const std::vector<Columns> units{{0, 30}, {30, gold.panel.width - 30}};
        std::vector<Series> rows;
        for (const Signal& rater : ratings) {
            rows.emplace_back(rater.begin(), rater.end());
            std::ranges::copy(rater.subspan(30), std::back_inserter(rows.back()));
        }
        const Signals drawn(rows.begin(), rows.end());
        const auto withSecondTwice = [](UnitSums sums) {
            sums.byUnit.push_back(sums.byUnit.back());
            return sums.values();
        };
        for (const AlphaLevel level : {AlphaLevel::Nominal, AlphaLevel::Interval, AlphaLevel::Ratio}) {
            DROLL_NEAR(withSecondTwice(alphaSums(ratings, level, units))[0], krippendorffAlpha(drawn, level).value,
                       1e-9);
        }
        DROLL_NEAR(withSecondTwice(alphaSums(ratings, AlphaLevel::Ordinal, units))[0],
                   krippendorffAlpha(drawn, AlphaLevel::Ordinal).value, 0.005);
        const Intraclass expected = intraclassCorrelations(drawn);
        const Series values = withSecondTwice(intraclassSums(ratings, units));
        for (std::size_t index = 0; index < iccNames.size(); ++index) {
            DROLL_NEAR(values[index], expected.coefficients[index].value, 1e-9);
        }
        DROLL_NEAR(values.back(), expected.withinGroup.value, 1e-9);
    }

    void intervalsCoverTheTruth_data() {
        QTest::addColumn<Design>("design");
        QTest::newRow("sparse, 30 unlike videos") << Design{.videos = 30, .frames = 300, .variety = 1};
        QTest::newRow("sparse, 8 unlike videos") << Design{.videos = 8, .variety = 1};
        QTest::newRow("sparse, 3 videos") << Design{.videos = 3};
        QTest::newRow("sparse, one of 5 minutes") << Design{.videos = 1};
        QTest::newRow("sparse, one of 2 minutes") << Design{.videos = 1, .frames = 280};
        QTest::newRow("sparse, two raters") << Design{.raters = 2, .videos = 3};
        QTest::newRow("dense, 8 unlike videos") << Design{.dense = true, .videos = 8, .frames = 120, .variety = 1};
        QTest::newRow("dense, one of a minute") << Design{.dense = true, .videos = 1, .frames = 140};
        QTest::newRow("dense, slow, one of 10 minutes")
            << Design{.dense = true, .videos = 1, .frames = 1200, .memory = 20};
    }

    void intervalsCoverTheTruth() {
        QFETCH(Design, design);
        Design vast = design;
        (design.videos == 1 ? vast.frames : vast.videos) = design.videos == 1 ? 300'000 : 300'000 / design.frames;
        const Estimates truth = estimatesOf(goldOf(vast.make(0)));
        const unsigned studies = qEnvironmentVariableIsSet("DROLL_THOROUGH") ? 1000 : 200;
        double covered = 0;
        double given = 0;
        for (unsigned seed = 1; seed <= studies; ++seed) {
            for (std::size_t index = 0; const Estimate& estimate : estimatesOf(goldOf(design.make(seed)))) {
                given += estimate.interval.defined() ? 1 : 0;
                covered += estimate.interval.contains(truth[index++].value.value) ? 1 : 0;
            }
        }
        const double asked = static_cast<double>(studies * truth.size());
        qInfo("%.1f %% of the intervals cover; %.0f %% were given", 100 * covered / given, 100 * given / asked);
        QVERIFY(given > 0.8 * asked);
        QVERIFY(covered / given >= 0.9 && covered / given <= 0.98);
    }
};

DROLL_TEST(IntervalsTest);

} // namespace droll

#include "intervals_test.moc"
