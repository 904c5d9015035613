#include "core/analysis/correlation.h"
#include "core/analysis/metrics.h"
#include "core/tasks/evaluate.h"
#include "tests/evaluation/rated_study.h"
#include "tests/support/testing.h"

using namespace std::chrono_literals;

namespace droll {

class ScoringTest : public QObject {
    Q_OBJECT

    using Rows = std::vector<Prediction>;

    static GoldStandard goldOf(const testing::LetterTakes& takes) {
        return computeGoldStandard(testing::studyOfLetters(takes), {});
    }

    static Matching match(const GoldStandard& gold, const Rows& rows) {
        return matchPredictions({"model", "humor", {}, {{"a_1", rows}}},
                                std::make_shared<Targets>(targetsOf(gold, {})));
    }

    /// One value for each window of the gold standard.
    static Matching withValues(const GoldStandard& gold, const Series& values, const QString& task = {},
                               Rulings rulings = Rulings::LeftOut) {
        const auto targets = std::make_shared<Targets>(targetsOf(gold, task, rulings));
        Predictions predictions;
        for (const auto& [video, windows] : targets->videos) {
            for (std::size_t window = windows.first; window < windows.end(); ++window) {
                predictions.videos[video].push_back({targets->times[window], values.at(window)});
            }
        }
        return matchPredictions(predictions, targets);
    }

    static QString textOf(const Series& values) {
        QStringList texts;
        for (const double value : values) {
            texts.append(isMissing(value) ? "?" : QString::number(value));
        }
        return texts.join(' ');
    }

private slots:
    void windowPredictionsAreNeverAveraged() {
        const GoldStandard gold = goldOf({{"a_1", {"......aa...."}}});
        const Matching matching = match(gold, {{{0s, 2s}, 1}, {{1s, 3s}, 5}, {{1500ms, 2s}, 9}, {{3s, 5000400us}, 2}});
        QCOMPARE(matching.rule, Matching::Rule::Window);
        QCOMPARE(textOf(matching.values), "1 5 ? 2 ? ?");
        QCOMPARE(matching.coverageText(), "Windows scored: 3 of 6 (50 %).");
        QCOMPARE(matching.valueAt("a_1", 1200ms), 1.0);
        QCOMPARE(matching.valueAt("a_1", 1800ms), 5.0);
        QVERIFY(isMissing(matching.valueAt("a_1", 5500ms)) && isMissing(matching.valueAt("b", 1s)));
    }

    void otherRowsAreAveragedWhereTheyCoverHalf() {
        const GoldStandard gold = goldOf({{"a_1", {"......aa...."}}});
        const Matching matching =
            match(gold, {{{0s, 1500ms}, 4}, {{1500ms, 2s}, 8}, {{2s, 3s}, missing}, {{5s, 5499ms}, 1}});
        QCOMPARE(matching.rule, Matching::Rule::Overlap);
        QCOMPARE(textOf(matching.values), "5 6 ? ? ? ?");
        // Half is not most, and rows that overlap each other cover their stretch once.
        QCOMPARE(match(gold, {{{0s, 2s}, 1}, {{0s, 3s}, 1}}).rule, Matching::Rule::Overlap);
        QCOMPARE(match(gold, {{{0s, 600ms}, 1}, {{100ms, 700ms}, 1}}).scored, 0);
    }

    void aConstantStaysTiedAtAnyStep() {
        Rows rows;
        for (Time start{}; start < 6s; start += 70ms) {
            rows.push_back({{start, start + 70ms}, 0.1});
        }
        const GoldStandard gold = goldOf({{"a_1", {"......aa...."}}});
        const Matching matching = match(gold, rows);
        QVERIFY(matching.lowest == matching.highest);
        QCOMPARE(scoreModel(gold, matching).pooled.value, 0.5);
    }

    void aucEqualsCountingAllPairs() {
        std::mt19937 random(1);
        for (int round = 0; round < 300; ++round) {
            std::vector<Observation> observations(random() % 60);
            const unsigned levels = 1 + random() % 20;
            for (Observation& observation : observations) {
                observation = {random() % 4 == 0 ? 1.0 : 0.0, static_cast<double>(random() % levels) / 7 - 1,
                               static_cast<std::uint32_t>(random() % 5)};
            }
            std::array<std::uint32_t, 5> counts{};
            std::ranges::generate(counts, [&] { return random() % 3; });
            double wins = 0;
            double pairs = 0;
            for (const Observation& a : observations) {
                for (const Observation& b : observations) {
                    const double weight = a.truth > b.truth ? counts[a.unit] * counts[b.unit] : 0;
                    wins += weight * (a.value > b.value ? 1 : a.value == b.value ? 0.5 : 0);
                    pairs += weight;
                }
            }
            DROLL_NEAR(aucMetric(observations)(counts), pairs > 0 ? wins / pairs : missing, 1e-15);
        }
    }

    void aSubjectWithOneClassHasAReasonAndNoScore() {
        const GoldStandard gold = goldOf({{"a_1", {"aa......"}}, {"b_1", {"...."}}, {"c_1", {"..aa????"}}});
        QCOMPARE(textOf(targetsOf(gold, "Humor").truth), "1 0 0 0 0 0 1 1 ? ?");
        const Scores scores = scoreModel(gold, withValues(gold, {5, 5, 1, 1, 9, 0, 6, 0, 7, 7}));
        DROLL_NEAR(scores.subjects[0].value, 2.5 / 3, 1e-15);
        DROLL_CONTAINS(scores.subjects[1].reason, "No scored window is humorous");
        DROLL_CONTAINS(scores.subjects[2].reason, "Every scored window is humorous");
        QVERIFY(isMissing(scores.subjects[1].value) && !scores.pooled.interval.defined());
        QCOMPARE(scores.mean.value, scores.subjects[0].value);
        DROLL_NEAR(scores.pooled.value, (3.5 + 4 + 0.5) / 15, 1e-15);
    }

    void signsAreScoredOnHumorousWindowsOnly() {
        const GoldStandard gold = goldOf({{"a_1", {"aa....dd...."}}});
        QCOMPARE(textOf(targetsOf(gold, "sentiment").truth), "1 ? 0 0 ? ?");
        QCOMPARE(textOf(targetsOf(gold, "direction").truth), "1 ? 1 1 ? ?");
        const Matching matching = withValues(gold, {0.6, 1, 0.2, 0.7, 1, 1}, "sentiment");
        QCOMPARE(scoreModel(gold, matching).pooled.value, 0.5);
        QCOMPARE(standardThreshold(matching, thresholdCurve(matching)), 0.5);
        DROLL_CONTAINS(testing::errorOf([&] { (void)targetsOf(gold, "valence"); }), "humor, direction, sentiment");
    }

    void aDenseGoldStandardIsScoredByCccOnItsOwnScale() {
        Study study = testing::studyOfLetters({{"a_1", {"a.c?a."}}});
        study.scheme.scale = {0, 100};
        const GoldStandard gold = computeGoldStandard(study, Recipe::standard(Recipe::Method::Continuous));
        const Series values{90, 40, 20, 70, missing, 55};
        const Score score = scoreModel(gold, withValues(gold, values, "sentiment")).pooled;
        QCOMPARE(score.windows, 4);
        DROLL_NEAR(score.value,
                   pairMoments(Series{100, 50, 0, missing, 100, 50}, values).value_or(PairMoments()).concordance(),
                   1e-12);
    }

    void rulingsCountOnlyWhenAskedFor() {
        Study study = testing::studyOfLetters({{"a_1", {"aa......"}}});
        study.notes.push_back({"1", "a_1", {2s, 4s}, {}, Ruling{true}});
        const GoldStandard gold = computeGoldStandard(study, {});
        QCOMPARE(textOf(targetsOf(gold, {}).truth), "1 0 0 0");
        QCOMPARE(textOf(targetsOf(gold, {}, Rulings::Applied).truth), "1 0 1 1");
    }

    void thresholdsGiveCurvesAndMergedMistakes() {
        const GoldStandard gold = goldOf({{"a_1", {"aa......dd.........."}}});
        const Matching matching = withValues(gold, {9, 1, 0, 2, 3, 0, 7, 8, missing, 6});
        const ThresholdCurve curve = thresholdCurve(matching);
        QCOMPARE(curve.size(), 8);
        DROLL_NEAR(averagePrecision(curve), (1 + 2.0 / 5 + 3.0 / 6) / 3, 1e-15);
        QCOMPARE(standardThreshold(matching, curve), 2.0);
        QCOMPARE(confusionAt(curve, 6).falseAlarms, 3);
        QCOMPARE(confusionAt(curve, 6.5).falseAlarms, 2);
        QCOMPARE(confusionAt(curve, 10).misses(), 3);
        QCOMPARE(recallByStyle(matching, 3)[0].recall(), 1.0);
        QCOMPARE(recallByStyle(matching, 3)[3].recall(), 0.5);

        QStringList mistakes;
        for (const Mistake& mistake : rankedMistakes(matching, 5.5)) {
            mistakes.append(QString("%1 %2-%3 %4")
                                .arg(mistake.kind == Mistake::Kind::Miss ? "miss" : "alarm")
                                .arg(toSeconds(mistake.time.start))
                                .arg(toSeconds(mistake.time.end))
                                .arg(mistake.value));
        }
        QCOMPARE(mistakes, (QStringList{"miss 3-6 2", "alarm 6-9 8", "alarm 9-10 6"}));
    }

    void twoModelsAreComparedWhereBothPredict() {
        const GoldStandard gold = goldOf({{"a_1", {"aa........"}}});
        const ModelComparison comparison =
            compareModels(gold, withValues(gold, {5, 9, 1, 1, missing}), withValues(gold, {5, missing, 6, 1, 9}));
        QCOMPARE(comparison.first.pooled.value, 1.0);
        QCOMPARE(comparison.difference.pooled.value, 0.5);
        QCOMPARE(comparison.difference.pooled.windows, 3);
    }

    void leavingOutTheFastestRaterDoesNotMoveTheOthers() {
        std::mt19937 random(1);
        QString letters;
        for (int joke = 0; joke < 40; ++joke) {
            letters += QString(12 + random() % 20, '.') + QString(4 + random() % 3, 'a');
        }
        letters += QString(12, '.');
        const QString late = "...." + letters.chopped(4);
        const Study study = testing::studyOfLetters({{"a_1", {letters, late, late, late}}});
        const GoldStandard gold = computeGoldStandard(study, Recipe::standard(Recipe::Method::Aligned));
        const auto raters = ratersAsModels(study, gold, targetsOf(gold, {}));
        const double lateRater = scoreModel(gold, raters[1].matching, 0).pooled.value;
        QVERIFY(lateRater > 0.85);
        DROLL_NEAR(scoreModel(gold, raters[0].matching, 0).pooled.value, lateRater, 0.01);
    }

    void aRaterIsHeldAgainstTheOthersAlone() {
        const Study study = testing::studyOfLetters({{"a_1", {"aa..........", "aa......aa..", "........aa.."}}});
        const GoldStandard gold = computeGoldStandard(study, {});
        const auto raters = ratersAsModels(study, gold, targetsOf(gold, {}));
        QCOMPARE(textOf(raters[0].matching.targets->truth), "0 0 0 1 1 0");
        const HumanMark mark = humanMark(gold, raters, withValues(gold, Series(6, 1)));
        QCOMPARE(mark.raters[0].scores.pooled.value, 3.0 / 8);
        QVERIFY(isMissing(mark.raters[1].scores.pooled.value));
        QCOMPARE(mark.average.subjects[0].value, (3.0 / 8 + 3.0 / 10) / 2);
        QCOMPARE(humanMark(gold, raters, withValues(gold, {missing, 1, 1, 1, 1, 1})).raters[0].scores.pooled.value,
                 0.5);
    }
};

DROLL_TEST(ScoringTest);

} // namespace droll

#include "scoring_test.moc"
