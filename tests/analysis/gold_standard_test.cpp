#include "core/analysis/agreement.h"
#include "core/analysis/cleaning.h"
#include "core/analysis/fusion.h"
#include "tests/support/testing.h"

#include <random>

using namespace std::chrono_literals;

namespace droll {

class GoldStandardTest : public QObject {
    Q_OBJECT

    static constexpr Point rest{0, 0};
    static constexpr Point joke{0.5, 0.5};

    static void addTake(Study& study, const QString& rater, const QString& video, Frames frames) {
        if (study.video(video) == nullptr) {
            study.videos.push_back({video, guessSubject(video)});
        }
        if (!study.raters.contains(rater)) {
            study.raters.append(rater);
        }
        study.takes.push_back({rater, video, std::make_shared<const Frames>(std::move(frames))});
        study.sort();
    }

    /// A frame per letter: '.' rests, 'x' is a joke, '?' is missing.
    static Study studyOf(const QStringList& takes) {
        Study study;
        for (const QString& letters : takes) {
            Frames frames;
            for (const QChar letter : letters) {
                frames.push_back(letter == 'x' ? joke : letter == '.' ? rest : missingPoint);
            }
            addTake(study, QString("rater%1").arg(study.raters.size()), "coach_1", frames);
        }
        return study;
    }

    static QString humorOf(const Study& study, const Recipe& recipe = {}) {
        QString labels;
        for (const GoldStandard::Vote& vote : computeGoldStandard(study, recipe).votes) {
            for (const Window& window : vote.windows) {
                labels += window.humor == missingLabel ? '?' : QChar('0' + window.humor);
            }
        }
        return labels;
    }

    static Study randomStudy(unsigned seed, const QStringList& raters) {
        std::mt19937 random(seed);
        std::uniform_real_distribution<double> value(-1, 1);
        Study study;
        for (const QString video : {"a_1", "a_2", "b_1"}) {
            for (const QString& rater : raters) {
                Frames frames(400, rest);
                for (std::size_t frame = 0; frame < frames.size(); ++frame) {
                    if (random() % 100 < (frame % 20 < 4 ? 70U : 6U)) {
                        frames[frame] =
                            random() % 9 == 0 ? missingPoint : Point{std::abs(value(random)), value(random)};
                    }
                }
                addTake(study, rater, video, frames);
            }
        }
        return study;
    }

    static void compareWindows(const GoldStandard& a, const GoldStandard& b) {
        QCOMPARE(a.votes.size(), b.votes.size());
        for (std::size_t video = 0; video < a.votes.size(); ++video) {
            QCOMPARE(a.votes[video].windows.size(), b.votes[video].windows.size());
            for (std::size_t index = 0; index < a.votes[video].windows.size(); ++index) {
                QCOMPARE(a.votes[video].windows[index].humor, b.votes[video].windows[index].humor);
                DROLL_NEAR(a.votes[video].windows[index].value[1], b.votes[video].windows[index].value[1], 1e-12);
            }
        }
    }

private slots:
    void theRestIsSubtractedOnlyIfItIsSmall() {
        const Series drifting = cleanedTake({{0.08}, {0.08}, {0.58}, missingPoint}, 0, {}, {});
        DROLL_NEAR(drifting[0], 0, 0);
        DROLL_NEAR(drifting[2], 0.5, 1e-12);
        DROLL_NEAR(drifting[3], missing, 0);
        QCOMPARE(cleanedTake({{0.2}, {0.2}, rest}, 0, {}, {}), (Series{0.2, 0.2, 0}));
    }

    void cleaningKeepsSignsAndExactlyTheThreshold() {
        Series values{0.049, 0.15 - 0.1, -0.5, missing};
        cleanRater(values, {});
        DROLL_NEAR(values[0], 0, 0);
        DROLL_NEAR(values[1], 0.1, 1e-12);
        DROLL_NEAR(values[2], -1, 0);
        DROLL_NEAR(values[3], missing, 0);

        Series outlier(9, 0.1);
        outlier.push_back(-1); // The magnitudes have mean 0.19 and SD 0.27.
        cleanRater(outlier, {});
        DROLL_NEAR(outlier[0], 0.1 / (0.19 + 2.5 * 0.27), 1e-12);
        DROLL_NEAR(outlier[9], -1, 0);
    }

    void smoothingAndZScoresLeaveGapsMissing() {
        Recipe recipe = Recipe::standard(Recipe::Method::Continuous);
        recipe.smoothing = 1.5;
        Series values = cleanedTake({rest, {0.75}, rest, missingPoint, {1}}, 0, recipe, {});
        QCOMPARE(Series(values.begin(), values.begin() + 3), (Series{0.375, 0.25, 0.375}));
        DROLL_NEAR(values[3], missing, 0);
        recipe.zScores = true;
        values = {0.25, missing, 0.75};
        cleanRater(values, recipe);
        DROLL_NEAR(values[0], -1, 1e-12);
        DROLL_NEAR(values[1], missing, 0);
    }

    void fusionFallsBackToThePlainMean() {
        const Series a{1, missing, missing};
        const Series b{0, 0.5, missing};
        const Series c{0.25, 0.25, missing};
        Series fused(3);
        fuseByWeights({a, b, c}, {1, 0, 0}, fused);
        QCOMPARE(Series(fused.begin(), fused.begin() + 2), (Series{1, 0.375}));
        DROLL_NEAR(fused[2], missing, 0);
        fuseByMedian({a, b, c}, fused);
        QCOMPARE(Series(fused.begin(), fused.begin() + 2), (Series{0.25, 0.375}));
    }

    void aWindowIsUnknownWhereTheAbsentCouldTipIt() {
        QCOMPARE(humorOf(studyOf({"x.......x......", "..x.....????...", "........????..."})), "1000?000");
        QCOMPARE(humorOf(studyOf({"x....."})), "100");
    }

    void theLeastAgreeingThirdDoesNotVoteAndTiesGoAgainstTheLaterName() {
        const GoldStandard gold =
            computeGoldStandard(studyOf({"....x...", "x.......", "x.......", "x.......", "......x.", "x.."}), {});
        QCOMPARE(gold.votes[0].voters, (std::vector<std::size_t>{0, 1, 2, 3}));
        QCOMPARE(gold.votes[0].windows[0].votes, 3);
        QCOMPARE(gold.votes[0].windows[0].style(), Style::UpperRight);
        QCOMPARE(votesNeeded(6, {}), 3);
    }

    void windowsStayInsideClips() {
        Study study = studyOf({"............", "............"});
        study.videos[0].clips = {{250ms, 1750ms}, {1750ms, 3s}, {5100ms, 60s}};
        std::vector<TimeRange> times;
        for (const GoldStandard gold = computeGoldStandard(study, {}); const Window& window : gold.votes[0].windows) {
            times.push_back(window.time);
        }
        QCOMPARE(times, (std::vector<TimeRange>{{0s, 1500ms}, {1s, 1500ms}, {1500ms, 3s}, {2500ms, 3s}, {5s, 6s}}));
    }

    void aRatedVideoWithoutClipsNeedsADecision() {
        Study study = studyOf({"x...."});
        addTake(study, "rater0", "coach_2", {rest, rest});
        study.videos[0].clips = {{0s, 1s}};
        DROLL_CONTAINS(testing::errorOf([&] { humorOf(study); }), "have none: coach_2");
        study.videos[1].withoutClips = WithoutClips::TakeWhole;
        QCOMPARE(humorOf(study), "10");
        study.videos[1].withoutClips = WithoutClips::LeaveOut;
        QCOMPARE(humorOf(study), "1");
    }

    void thePracticeVideoEntersNothing() {
        Study study = studyOf({"x...."});
        addTake(study, "rater0", "practice", {joke, rest, rest});
        study.protocol.practiceVideo = "practice";
        QCOMPARE(humorOf(study), "100");
    }

    void idleOrLoneRatersGiveReasonsNotNumbers() {
        const GoldStandard idle = computeGoldStandard(studyOf({"....", "...."}), {});
        DROLL_CONTAINS(idle.warnings.at(0).text(), "Nobody ever moved");
        QCOMPARE(computeAgreement(idle).alphas[0].value.undefined, Statistic::Undefined::NoVariation);
        QCOMPARE(computeAgreement(idle).raterAlphas[0], (Series{0, 0}));
        const GoldStandard lone = computeGoldStandard(studyOf({"x..."}), {});
        DROLL_CONTAINS(lone.warnings.at(0).text(), "only one rater");
        QCOMPARE(computeAgreement(lone).alphas[0].value.undefined, Statistic::Undefined::NoSharedFrames);
    }

    void theOrderOfRatersChangesNothing() {
        for (unsigned seed = 0; seed < 10; ++seed) {
            const GoldStandard a = computeGoldStandard(randomStudy(seed, {"a", "b", "c", "d", "e", "f", "g"}), {});
            const GoldStandard b = computeGoldStandard(randomStudy(seed, {"f", "c", "g", "a", "e", "d", "b"}), {});
            compareWindows(a, b);
            DROLL_NEAR(a.weights[0].byDimension[0][0], b.weights[0].byDimension[0][5], 1e-12);
            DROLL_NEAR(computeAgreement(a).alphas[2].value.value, computeAgreement(b).alphas[2].value.value, 1e-12);
        }
    }

    void excludingIsLikeNeverHavingRated() {
        for (unsigned seed = 0; seed < 10; ++seed) {
            const Study whole = randomStudy(seed, {"a", "b", "c", "d", "e", "f", "g"});
            Study less = whole;
            std::erase_if(less.takes, [](const Take& take) {
                return take.rater == "c" || (take.rater == "a" && take.video == "a_2");
            });
            const Recipe recipe{.exclusions = {{"c"}, {"a", "a_2"}}};
            compareWindows(computeGoldStandard(whole, recipe), computeGoldStandard(less, {}));
        }
        DROLL_CONTAINS(testing::errorOf([] { humorOf(studyOf({"x"}), {.exclusions = {{"ratr0"}}}); }),
                       "not in the study");
    }
};

DROLL_TEST(GoldStandardTest);

} // namespace droll

#include "gold_standard_test.moc"
