#include "core/analysis/agreement_tables.h"
#include "core/analysis/style_shares.h"
#include "tests/analysis/rated_study.h"
#include "tests/support/testing.h"

namespace droll {

class DiagnosticsTest : public QObject {
    Q_OBJECT

    using Design = testing::RatedStudy;

    static void invertY(Point& point, double) { point[1] = -point[1]; }
    static void letGo(Point& point, double) { point = {0, 0}; }

    static QString faultsOf(const Study& study) {
        QStringList lines;
        for (const Fault& fault : findFaults(study, computeGoldStandard(study, study.recipe))) {
            lines << (fault.key() + ' ' + fault.rater + ' ' + fault.exclusion().video).trimmed() +
                         (fault.corrected ? " corrected" : "");
        }
        return lines.join(", ");
    }

    static void addDensities() {
        QTest::addColumn<bool>("dense");
        QTest::newRow("sparse") << false;
        QTest::newRow("dense") << true;
    }

private slots:
    void soundRatersRaiseNoSuspicion_data() { addDensities(); }
    void soundRatersRaiseNoSuspicion() {
        QFETCH(bool, dense);
        for (unsigned seed = 0; seed < 40; ++seed) {
            const Design design{.dense = dense, .raters = 2 + static_cast<int>(seed % 8), .memory = 2.0 + seed};
            QCOMPARE(faultsOf(design.make(seed)), "");
        }
    }

    void findsAnInvertedRater_data() { addDensities(); }
    void findsAnInvertedRater() {
        QFETCH(bool, dense);
        for (const int raters : {3, 4, 9}) {
            Study study = Design{.dense = dense, .raters = raters}.make(raters);
            testing::plant(study, "rater02", {}, invertY);
            QCOMPARE(faultsOf(study), "inverted_axis rater02");
            const Fault fault = findFaults(study, computeGoldStandard(study, study.recipe))[0];
            DROLL_CONTAINS(fault.finding, study.scheme.dimensions[1].name);
            QVERIFY(!fault.span.empty() && fault.span.end <= study.lengthOf(*study.video(fault.video)));
            study.recipe.exclusions = {fault.exclusion()};
            QCOMPARE(faultsOf(study), "");
        }
    }

    void namesBothOfTwoOpposedRaters() {
        Study study = Design{.raters = 2}.make(1);
        testing::plant(study, "rater02", {}, invertY);
        DROLL_CONTAINS(faultsOf(study), "inverted_axis rater01");
        DROLL_CONTAINS(faultsOf(study), "inverted_axis rater02");
    }

    void findsOneInvertedTake_data() { addDensities(); }
    void findsOneInvertedTake() {
        QFETCH(bool, dense);
        int found = 0;
        for (unsigned seed = 0; seed < 20; ++seed) {
            Study study = Design{.dense = dense, .frames = 2400}.make(seed);
            testing::plant(study, "rater04", "coach02_03", invertY);
            if (const QString faults = faultsOf(study); !faults.isEmpty()) {
                QCOMPARE(faults, "inverted_axis rater04 coach02_03");
                ++found;
            }
        }
        // One sparse take has few moments to judge by.
        QVERIFY(found >= (dense ? 20 : 14));
    }

    void findsIdleTakesAndRaters_data() { addDensities(); }
    void findsIdleTakesAndRaters() {
        QFETCH(bool, dense);
        Study study = Design{.dense = dense, .frames = 1200}.make(6);
        testing::plant(study, "rater01", "coach01_02", letGo);
        testing::plant(study, "rater05", {}, letGo);
        testing::plant(study, "rater03", "coach01_01", [](Point& point, double) { point = missingPoint; });
        QCOMPARE(faultsOf(study), "idle_take rater01 coach01_02, idle_take rater05");
    }

    void tellsCorrectedDriftFromTheRest() {
        Study study = Design{}.make(7);
        testing::plant(study, "rater01", "coach01_01", [](Point& point, double) { point[0] += 0.08; });
        testing::plant(study, "rater02", "coach01_02", [](Point& point, double) { point[1] -= 0.3; });
        testing::plant(study, "rater03", "coach01_03", [](Point& point, double done) { point[0] += 0.25 * done; });
        QCOMPARE(faultsOf(study), "drifting_stick rater02 coach01_02, drifting_stick rater03 coach01_03, "
                                  "drifting_stick rater01 coach01_01 corrected");
    }

    void findsDriftInDenseRatingsButNotASteadyHand() {
        Study study = Design{.dense = true}.make(8);
        const auto holdAt = [](Point level) {
            return [level](Point& point, double done) { point = done < 0.8 ? level : point; };
        };
        testing::plant(study, "rater01", "coach01_01", holdAt({0.1, 0}));
        testing::plant(study, "rater02", "coach01_02", holdAt({0.6, 0}));
        testing::plant(study, "rater03", "coach01_03", holdAt({0.1, -1}));
        QCOMPARE(faultsOf(study), "drifting_stick rater01 coach01_01");
    }

    void partsEqualTheAgreementOfThoseParts_data() { addDensities(); }
    void partsEqualTheAgreementOfThoseParts() {
        QFETCH(bool, dense);
        Study study = Design{.dense = dense, .raters = 4, .videos = 4}.make(9);
        testing::plant(study, "rater03", "coach01_01", [](Point& point, double) { point = missingPoint; });
        const GoldStandard gold = computeGoldStandard(study, study.recipe);
        const Agreement agreement = computeAgreement(gold);
        const Diagnostics found = computeDiagnostics(study, gold, agreement);
        const auto alphasWithout = [&](const std::vector<Exclusion>& exclusions) {
            Recipe recipe = study.recipe;
            recipe.exclusions = exclusions;
            return computeAgreement(computeGoldStandard(study, recipe)).alphas;
        };
        std::vector<Exclusion> secondSubject;
        for (const QString& rater : study.raters) {
            secondSubject.insert(secondSubject.end(), {{rater, "coach02_01"}, {rater, "coach02_02"}});
        }
        for (std::size_t index = 0; index < agreement.alphas.size(); ++index) {
            DROLL_NEAR(found.withoutRater[1][index].value.value, alphasWithout({{"rater02"}})[index].value.value, 1e-9);
            DROLL_NEAR(found.bySubject[0][index].value.value, alphasWithout(secondSubject)[index].value.value, 1e-9);
            QVERIFY(found.alphas[index].interval.contains(agreement.alphas[index].value.value));
        }
        const auto pair = alphasWithout({{"rater02"}, {"rater04"}});
        DROLL_NEAR(found.pairwise.pairs[2][0].value.value,
                   dense ? (pair[0].value.value + pair[1].value.value) / 2 : pair[0].value.value, 1e-9);
        for (std::size_t rater = 0; rater < 4; ++rater) {
            DROLL_NEAR(found.raterAlphas[0][rater].value.value, agreement.raterAlphas[0][rater], 1e-9);
        }
        for (const std::vector<Estimates>& dimension : found.dense) {
            for (const Estimate& estimate : dimension.back()) {
                QVERIFY(estimate.interval.contains(estimate.value.value));
            }
        }
        QCOMPARE(found.activity[2].takes, 3U);
    }

    void oneRaterOrNoMovementLeavesAllUndefined_data() { addDensities(); }
    void oneRaterOrNoMovementLeavesAllUndefined() {
        QFETCH(bool, dense);
        Study still = Design{.dense = dense, .raters = 2}.make(1);
        testing::plant(still, "rater01", {}, letGo);
        testing::plant(still, "rater02", {}, letGo);
        for (const Study& study : {Design{.dense = dense, .raters = 1}.make(1), still}) {
            const GoldStandard gold = computeGoldStandard(study, study.recipe);
            const Diagnostics found = computeDiagnostics(study, gold, computeAgreement(gold));
            QVERIFY(!found.alphas[0].value.defined() && !found.alphas[0].interval.defined());
            QVERIFY(!found.withoutRater[0][0].value.defined());
            QVERIFY(found.faults.empty());
        }
    }

    void countsActivityAndStyles() {
        Study study = Design{.dense = true, .raters = 1, .videos = 2}.make(1);
        constexpr Point up{0.5, 0.5};
        constexpr Point left{-0.5, 0.5};
        study.takes[0].frames = std::make_shared<const Frames>(Frames{up, up, up, {0, 0}, missingPoint, left});
        study.takes[1].frames = std::make_shared<const Frames>(Frames{up, left, left, left});
        const GoldStandard gold = computeGoldStandard(study, study.recipe);
        const Activity activity = computeActivity(gold)[0];
        DROLL_NEAR(activity.rated, 0.9, 1e-12);
        DROLL_NEAR(activity.active, 8.0 / 9, 1e-12);
        DROLL_NEAR(activity.episodesPerMinute, 40, 1e-9);
        DROLL_NEAR(activity.episodeSeconds, 4.0 / 3, 1e-12);

        QCOMPARE(styleShareTable(gold).rows[0][1].text, "60.0 %");
        const ResultTable table = styleTable(gold);
        QCOMPARE(table.rows[0][1].text, "4");
        QCOMPARE(table.rows[0][2].text, "50.0 %");
        QCOMPARE(table.rows[0][4].text, "35.4 %");
        QCOMPARE(table.rows.back()[2].text, "100.0 %");
    }
};

DROLL_TEST(DiagnosticsTest);

} // namespace droll

#include "diagnostics_test.moc"
