#include "core/analysis/comparison.h"
#include "tests/support/testing.h"

using namespace std::chrono_literals;

namespace droll {

class ComparisonTest : public QObject {
    Q_OBJECT

    using Change = GoldComparison::Change;

    /// One rater, a frame per letter: '.' rests, '+' and '-' are two styles, '?' is missing.
    static GoldStandard goldOf(const QString& letters, const Recipe& recipe = {}, const std::vector<Note>& notes = {}) {
        Frames frames;
        for (const QChar letter : letters) {
            const double value = letter == '+' ? 0.5 : letter == '-' ? -0.5 : letter == '.' ? 0 : missing;
            frames.push_back({value, value});
        }
        Study study;
        study.videos = {{"film", "film"}};
        study.raters = {"rater01"};
        study.takes = {{"rater01", "film", std::make_shared<const Frames>(frames)}};
        study.notes = notes;
        return computeGoldStandard(study, recipe);
    }

private slots:
    void windowsAreCountedAndMergedByKind() {
        const GoldComparison comparison =
            compareGoldStandards(goldOf("..+.....-...+......."), goldOf("........+...+...+.??"));
        QCOMPARE(comparison.total.rows, 10U);
        QCOMPARE(comparison.total.byChange, (std::array<std::size_t, 6>{2, 2, 2, 0, 0, 1}));
        const std::vector<GoldComparison::Span>& spans = comparison.videos.at(0).spans;
        QCOMPARE(spans.size(), 4U);
        QCOMPARE(spans[0].change, Change::LosesHumor);
        QCOMPARE(spans[0].time, (TimeRange{0s, 3s}));
        QCOMPARE(spans[1].change, Change::ChangesStyle);
        QCOMPARE(spans[2].change, Change::GainsHumor);
        QCOMPARE(spans[3].change, Change::BecomesUnknown);
    }

    void rulingsCount() {
        const GoldStandard ruled = goldOf("......", {}, {{"", "film", {0s, 2s}, "", Ruling{true}}});
        QCOMPARE(compareGoldStandards(goldOf("......"), ruled).total.of(Change::GainsHumor), 1U);
        QCOMPARE(compareGoldStandards(ruled, ruled).total.changed(), 0U);
    }

    void framesHaveDifferences() {
        const Recipe dense = Recipe::standard(Recipe::Method::Continuous);
        const GoldComparison comparison = compareGoldStandards(goldOf("++-.", dense), goldOf("+.+..", dense), 0.5);
        QVERIFY(!comparison.ofWindows);
        DROLL_NEAR(comparison.total.meanDifference, 1.5 / 4, 1e-12);
        DROLL_NEAR(comparison.total.largestDifference, 1, 1e-12);
        QCOMPARE(comparison.total.byChange, (std::array<std::size_t, 6>{0, 0, 0, 1, 1, 0}));
        QCOMPARE(comparison.videos.at(0).spans.at(0).time, (TimeRange{1s, 1500ms}));
    }

    void otherWindowsAreRefused() {
        DROLL_CONTAINS(testing::errorOf([] {
                           std::ignore = compareGoldStandards(goldOf("+.."), goldOf("+..", {.windowLength = 3}));
                       }),
                       "different windows");
    }
};

DROLL_TEST(ComparisonTest);

} // namespace droll

#include "comparison_test.moc"
