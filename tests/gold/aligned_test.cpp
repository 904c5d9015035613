#include "core/analysis/lags.h"
#include "core/analysis/reactions.h"
#include "core/analysis/shift.h"
#include "core/tasks/export_gold.h"
#include "tests/gold/simulated_study.h"
#include "tests/support/testing.h"

using namespace std::chrono_literals;

namespace droll {

class AlignedTest : public QObject {
    Q_OBJECT

    using Simulated = testing::SimulatedStudy;

    const Recipe aligned = Recipe::standardAligned(true);
    const std::vector<Simulated::Rater> sevenRaters{{0.9, 0.8}, {0, 0.5},   {1.7, 0.4, 1.5}, {2.3, 0.7, 0.1},
                                                    {0.3, 0.5}, {1.2, 0.6}, {0.65, 0.6}};

    static void compareLags(const Series& actual, const Series& expected, double tolerance = 0.1) {
        QCOMPARE(actual.size(), expected.size());
        for (std::size_t rater = 0; rater < actual.size(); ++rater) {
            DROLL_NEAR(actual[rater], expected[rater], tolerance);
        }
    }

    static double wave(double seconds) { return 0.4 * std::sin(seconds / 2) + 0.3 * std::sin(seconds * 1.13); }

    static Study denseStudy(const std::vector<std::function<double(double)>>& raters) {
        Study study;
        study.scheme = Scheme::withDimensions({"arousal"});
        study.videos = {{"film", "film"}};
        for (const auto& rater : raters) {
            Frames frames;
            for (int frame = 0; frame < 600; ++frame) {
                frames.push_back({rater(frame / 2.0), missing});
            }
            study.raters.append(QString("rater0%1").arg(study.raters.size() + 1));
            study.takes.push_back({study.raters.back(), "film", std::make_shared<const Frames>(frames)});
        }
        return study;
    }

private slots:
    void theSchemeChoosesBetweenSparseAndDense() {
        QVERIFY(Recipe::standard(Recipe::Method::Aligned, Scheme::humor()).votes());
        QVERIFY(!Recipe::fromJson({{"method", "aligned"}}, Scheme::valenceArousal()).votes());
        for (const bool sparse : {false, true}) {
            Recipe recipe = Recipe::standardAligned(sparse);
            for (const RecipeNumber& number : recipeNumbers(recipe)) {
                number.set(recipe, number.highest);
            }
            QCOMPARE(Recipe::fromJson(recipe.toJson()), recipe);
        }
    }

    void aFramesSizeTellsWhenAReactionStarted() {
        const Frames frames{{0, 0}, {0.2, 0}, {0.8, 0}, {0.4, 0}, {0, 0}, {0, 0.5}, {0, 0.5}, {0, -0.5}, {0, -0.5}};
        const auto reactions =
            findReactions({"", "", std::make_shared<const Frames>(frames)}, Scheme::humor(), aligned);
        QCOMPARE(reactions.size(), 3U);
        DROLL_NEAR(reactions[0].start, 0.875, 1e-9);
        DROLL_NEAR(reactions[0].end, 1.75, 1e-9);
        QCOMPARE(reactions[2].signs, (std::array<Label, 2>{0, -1}));
    }

    void shiftingBinsAgainAndKeepsGapsMissing() {
        const Speeds normal({}, {});
        compareLags(shiftedEarlier(Series{0, 0, 1, missing, 1}, 1.25, normal), {0.25, 1, missing, 1, missing}, 1e-12);
    }

    void lagsAndRatesAreLearned() {
        for (unsigned seed = 1; seed <= 3; ++seed) {
            const GoldStandard gold = computeGoldStandard(Simulated(sevenRaters, seed, 12000).study, aligned);
            for (std::size_t rater = 0; rater < sevenRaters.size(); ++rater) {
                DROLL_NEAR(gold.panel.lags[rater], sevenRaters[rater].lag, 0.1);
                DROLL_NEAR(gold.rates[rater].hits, sevenRaters[rater].hits, 0.1);
                DROLL_NEAR(gold.rates[rater].falseAlarms, sevenRaters[rater].falseAlarms,
                           0.1 + sevenRaters[rater].falseAlarms / 5);
            }
            DROLL_NEAR(gold.momentLength, 3.5, 0.3);
        }
    }

    void itHalvesTheErrorOfTheVoteAndWinsWithoutLagsToo() {
        const Simulated lagged(sevenRaters);
        QVERIFY(1 - lagged.f1(computeGoldStandard(lagged.study, aligned)) <
                (1 - lagged.f1(computeGoldStandard(lagged.study, {}))) / 2);
        for (const double jitter : {0.0, 1.5}) {
            const Simulated prompt(std::vector<Simulated::Rater>(7), 2, 6000, jitter);
            QVERIFY(prompt.f1(computeGoldStandard(prompt.study, aligned)) >
                    prompt.f1(computeGoldStandard(prompt.study, {})));
        }
    }

    void probabilitiesAddUpToTheTruth() {
        const Simulated simulated(sevenRaters);
        double expected = 0;
        double actual = 0;
        for (const GoldStandard gold = computeGoldStandard(simulated.study, aligned);
             const Window& window : gold.votes[0].windows) {
            QVERIFY(window.probability > 0 && window.probability <= 1);
            QCOMPARE(window.humor == 1, window.probability >= 0.5);
            expected += window.probability;
            actual += simulated.isHumorous(window) ? 1 : 0;
        }
        DROLL_NEAR(expected / actual, 1, 0.05);
    }

    void nobodyIsQuickerThanTheirReactionTime() {
        Study study = Simulated({{0}, {1}, {2}}, 1).study;
        study.reactionTimes = {{"rater01", 400ms}, {"rater03", 300ms}};
        compareLags(estimateLags(study, aligned), {0.4, 1.4, 2.4});
        Recipe slower = aligned;
        slower.fastestLag = 1;
        compareLags(estimateLags(study, slower), {1, 2, 3});
    }

    void aFasterPassHasALongerLagInMediaTime() {
        const Simulated simulated(
            {{0, 0.9}, {.lag = 1, .hits = 0.9, .speed = 2}, {.lag = 1.5, .hits = 0.9, .speed = 0.5}});
        const GoldStandard gold = computeGoldStandard(simulated.study, aligned);
        compareLags(gold.panel.lags, {0, 1, 1.5}, 0.15);
        QVERIFY(simulated.f1(gold) > 0.9);
    }

    void aLateReactionIsMovedIntoItsClip() {
        Simulated simulated({{0, 1, 0}, {3, 1, 0}}, 1, 1000, 0);
        const Time start = simulated.moments[0].start;
        simulated.study.videos[0].clips = {{start + 500ms, start + 1s}};
        const GoldStandard gold = computeGoldStandard(simulated.study, aligned);
        QCOMPARE(gold.panel.presence[1], std::vector<Label>{1});
        QCOMPARE(gold.votes[0].windows[0].humor, 1);
    }

    void idleAndRandomRatersHaveNoLagAndDoNoHarm() {
        const Simulated simulated({{0, 0, 0}, {0, 0, 3}, {1, 0.8}, {0.5, 0.8}, {2, 0.8}, {0.5, 0.8}});
        const GoldStandard gold = computeGoldStandard(simulated.study, aligned);
        compareLags(gold.panel.lags, {missing, missing, 0.5, 0, 1.5, 0});
        QVERIFY(gold.rates[0].hits < 0.05 && gold.rates[1].hits < 0.1);
        QVERIFY(simulated.f1(gold) > 0.8);
    }

    void teamsThatShareNoVideoAreAnchoredApart() {
        Study study = Simulated({{0}, {1}, {2}, {1.5}}, 1, 12000).study;
        study.videos.push_back({"coach02_1", "coach02"});
        study.takes[2].video = study.takes[3].video = "coach02_1";
        compareLags(estimateLags(study, aligned), {0, 1, 0.5, 0});
    }

    void whatNobodyRatedIsMissing() {
        Simulated simulated({{0}, {1}}, 1, 2000);
        for (const std::size_t take : {0, 1}) {
            simulated.editTake(take, [](Frames& frames) { std::fill_n(frames.begin() + 200, 40, missingPoint); });
        }
        const GoldStandard gold = computeGoldStandard(simulated.study, aligned);
        QCOMPARE(gold.votes[0].windows[105].humor, missingLabel);
        DROLL_NEAR(gold.votes[0].windows[105].probability, missing, 0);
        QVERIFY(simulated.f1(gold) > simulated.f1(computeGoldStandard(simulated.study, {})));

        const QTemporaryDir folder;
        exportGold(gold, {folder.filePath("gold.csv")});
        const QString table = testing::readFile(folder.filePath("gold.csv"));
        DROLL_CONTAINS(table, "votes,voters,humor_probability");
        DROLL_CONTAINS(table, "coach01_1,105,107,,,,,0,2,\n");
        DROLL_CONTAINS(QString(testing::readFile(folder.filePath("gold.recipe.json"))), "hit_rate");
    }

    void withNothingToLearnFromThereIsNoProbability() {
        for (const Simulated& simulated : {Simulated({{1}}, 1, 500), Simulated({{0, 0, 0}, {0, 0, 0}}, 1, 500)}) {
            const GoldStandard gold = computeGoldStandard(simulated.study, aligned);
            const GoldStandard voted = computeGoldStandard(simulated.study, {});
            for (std::size_t index = 0; index < voted.votes[0].windows.size(); ++index) {
                QCOMPARE(gold.votes[0].windows[index].humor, voted.votes[0].windows[index].humor);
                QVERIFY(isMissing(gold.votes[0].windows[index].probability));
            }
            QVERIFY(isMissing(gold.panel.lags[0]) && isMissing(gold.rates[0].hits));
            QCOMPARE(gold.warnings.size(), 1U);
        }
    }

    void oneMomentThatAllSawIsEnough() {
        const Simulated simulated({{0, 1, 0}, {0, 1, 0}, {0, 1, 0}}, 1, 42);
        QCOMPARE(simulated.moments.size(), 1U);
        QVERIFY(simulated.f1(computeGoldStandard(simulated.study, aligned)) > 0.8);
    }

    void denseRatingsAreShiftedAndWeighted() {
        const Study study =
            denseStudy({[](double t) { return wave(t - 0.7); }, wave,
                        [](double t) { return wave(t - 2.2) + 0.3 * std::sin(t * t); }, [](double) { return 0.1; }});
        const GoldStandard gold = computeGoldStandard(study, Recipe::standard(Recipe::Method::Aligned, study.scheme));
        compareLags(gold.panel.lags, {0.7, 0, 2.2, missing});
        const Series& weights = gold.weights[0].byDimension[0];
        QVERIFY(weights[0] > 1.5 * weights[2] && weights[3] < 1e-9);
        for (std::size_t frame = 0; frame < gold.panel.width; ++frame) {
            DROLL_NEAR(gold.fused[0][frame], wave(static_cast<double>(frame) / 2), 0.1);
        }
    }
};

DROLL_TEST(AlignedTest);

} // namespace droll

#include "aligned_test.moc"
