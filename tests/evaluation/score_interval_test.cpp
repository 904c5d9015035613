#include "tests/evaluation/simulated_models.h"
#include "tests/support/testing.h"

namespace droll {

class ScoreIntervalTest : public QObject {
    Q_OBJECT

    using Simulated = testing::SimulatedModels;

private slots:
    void intervalsCoverTheTruth_data() {
        QTest::addColumn<int>("videosEach");
        QTest::addColumn<int>("seconds");
        QTest::addColumn<double>("videoShare");
        QTest::newRow("videos") << 10 << 100 << 0.1;
        QTest::newRow("blocks") << 2 << 500 << 0.0;
    }
    void intervalsCoverTheTruth() {
        QFETCH(int, videosEach);
        QFETCH(int, seconds);
        QFETCH(double, videoShare);
        constexpr int studies = 300;
        constexpr std::size_t draws = 200;
        std::map<QString, int> covered;
        const auto count = [&](const QString& name, const Scores& scores, double truth) {
            covered[name + " of a subject"] += scores.subjects[0].interval.contains(truth) ? 1 : 0;
            covered[name + ", mean"] += scores.mean.interval.contains(truth) ? 1 : 0;
            covered[name + ", pooled"] += scores.pooled.interval.contains(truth) ? 1 : 0;
        };
        for (unsigned seed = 0; seed < studies; ++seed) {
            const Simulated study({3, videosEach, seconds, videoShare}, seed);
            count("AUC", scoreModel(study.gold, study.models[0], draws), Simulated::trueAuc(0));
            count("difference", compareModels(study.gold, study.models[0], study.models[1], draws).difference,
                  Simulated::trueAuc(0) - Simulated::trueAuc(1));
        }
        for (const auto& [name, hits] : covered) {
            QVERIFY2(hits >= 0.9 * studies && hits <= 0.98 * studies,
                     qPrintable(QString("%1: %2").arg(name).arg(hits)));
        }
    }

    void aModelOfFewVideosStillHasAnInterval() {
        Simulated study({5, 2, 600, 0}, 1);
        Series& values = study.models[0].values;
        std::fill(values.begin(), values.end() - 600, missing);
        const Scores scores = scoreModel(study.gold, study.models[0]);
        QCOMPARE(scores.subjects[0].reason, "No window was scored.");
        QVERIFY(scores.pooled.interval.contains(scores.pooled.value));
        QCOMPARE(scoreModel(study.gold, study.models[0]).mean.text(), scores.subjects[4].text());
    }
};

DROLL_TEST(ScoreIntervalTest);

} // namespace droll

#include "score_interval_test.moc"
