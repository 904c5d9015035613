#include "core/runs/folds.h"
#include "tests/learning/small_runs.h"

#include <QJsonArray>

namespace droll {
using namespace testing;

class TrainerTest : public QObject {
    Q_OBJECT

    QTemporaryDir dir_;
    QString package_;
    RunSettings loso_ = smallSettings("gru", {{"protocol", "loso"}, {"epochs", 2}});

private slots:
    void initTestCase() { package_ = writePassauPackage(dir_.filePath("package"), {.clips = 6, .frames = 24}); }

    void theSameSeedGivesTheSamePredictionsOnAnyNumberOfThreads_data() {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QJsonObject>("changes");
        QTest::newRow("folds") << "gru" << QJsonObject{{"protocol", "loso"}, {"epochs", 2}};
        QTest::newRow("members and grid") << "late-fusion" << QJsonObject{{"hidden", QJsonArray{4, 8}}, {"epochs", 1}};
        QTest::newRow("svm") << "svm" << QJsonObject{{"protocol", "loso"}, {"task", "direction"}};
    }
    void theSameSeedGivesTheSamePredictionsOnAnyNumberOfThreads() {
        QFETCH(QString, model);
        QFETCH(QJsonObject, changes);
        RunSettings settings = smallSettings(model, changes);
        const Series alone = SmallRun(package_, settings).finish({.threads = 1}).predictions.front();
        QVERIFY(sameValues(SmallRun(package_, settings).finish({.threads = 4}).predictions.front(), alone));
        settings.values["first-seed"] = {2};
        QVERIFY(!sameValues(SmallRun(package_, settings).finish().predictions.front(), alone));
    }

    void theBestEpochIsRestored() {
        const SmallRun small(package_, smallSettings("gru", {{"epochs", 50}, {"patience", 2}, {"learning-rate", 0.1}}));
        const RunResult result = small.finish().result;
        const std::vector<EpochReport> curve = readCurves(small.run);
        const EpochReport best = std::ranges::max(curve, {}, &EpochReport::validation);
        QCOMPARE(curve.back().epoch, best.epoch + 2);
        QVERIFY(curve.back().validation < best.validation - 1e-3);
        DROLL_NEAR(result.variants.front().partitions.at("devel").pooled, best.validation, 1e-4);
    }

    void withoutPatienceEveryEpochRunsUnvalidated() {
        const SmallRun small(package_, smallSettings("gru", {{"epochs", 3}, {"patience", 0}}));
        QVERIFY(small.finish().result.warnings.empty());
        const std::vector<EpochReport> curve = readCurves(small.run);
        QCOMPARE(curve.size(), 3);
        QVERIFY(curve.back().loss < curve.front().loss);
        QVERIFY(isMissing(curve.back().validation));
    }

    void theSearchTakesWhatValidatesBest() {
        const SmallRun small(package_, smallSettings("gru", {{"learning-rate", QJsonArray{1e-8, 0.02, 2e-8}}}));
        const RunResult result = small.finish().result;
        QCOMPARE(result.choices.size(), 1);
        QCOMPARE(result.choices.front().settings, (SettingValues{{"learning-rate", 0.02}}));
        QCOMPARE(readCurves(small.run).front().candidate, 1);
    }

    void weightedClassesRaiseTheRareOne() {
        const auto meanPrediction = [&](bool weighted) {
            return meanOfRated(
                SmallRun(package_, smallSettings("gru", {{"weighted", weighted}, {"patience", 0}, {"dropout", 0.9}}))
                    .finish()
                    .predictions.front());
        };
        QVERIFY(meanPrediction(true) > meanPrediction(false) + 0.03);
    }

    void aCancelledRunResumesToTheSameResult() {
        const SmallRun small(package_, loso_);
        std::stop_source stop;
        const TrainingOptions stopsInTheThird{.threads = 1, .onEpoch = [&](const EpochReport& report) {
                                                  if (report.job == 2) {
                                                      stop.request_stop();
                                                  }
                                              }};
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, runJobs(small.run, small.dataset, small.run.pendingJobs(), stopsInTheThird, {stop.get_token()}));
        QCOMPARE(small.run.pendingJobs(), (Indices{2, 3, 4}));
        DROLL_CONTAINS(errorOf([&] { std::ignore = gatherRun(small.run, small.dataset); }), "coach03");
        QVERIFY(!readResult(small.run));
        const QString outcome = small.run.jobPath(1) + ".outcome";
        writeFile(outcome, readFile(outcome).chopped(20));
        QCOMPARE(small.run.pendingJobs(), (Indices{1, 2, 3, 4}));
        QVERIFY(sameValues(small.finish().predictions.front(), SmallRun(package_, loso_).finish().predictions.front()));
    }

    void aJobThatAnotherHoldsIsNeitherWrittenNorRemoved() {
        const SmallRun small(package_, loso_);
        std::optional<JobLock> held(std::in_place, small.run, 0);
        QVERIFY(held->take());
        DROLL_CONTAINS(errorOf([&] { removeRun(small.run); }), "being trained");
        Indices order;
        small.finish({.threads = 1, .onJobDone = [&](std::size_t job) {
                          order.push_back(job);
                          if (job == 4) {
                              held.reset();
                          }
                      }});
        QCOMPARE(order, (Indices{1, 2, 3, 4, 0}));
    }

    void aSubjectWithOneClassHasNoAucAndSaysSo() {
        Dataset dataset = loadFor(package_, loso_);
        for (const std::size_t window : windowsOfClips(dataset, predictedClips(dataset, {.fold = "coach02"}))) {
            dataset.labels[window] = 0;
        }
        const RunResult result = SmallRun(dataset, loso_).finish().result;
        QVERIFY(isMissing(result.scores().subjects[1].value));
        DROLL_CONTAINS(result.scores().subjects[1].reason, "one class");
        DROLL_CONTAINS(result.warnings.at(0).text(), "coach02");
        QVERIFY(result.scores().mean > 0.5);
    }

    void aSubjectWithoutHumorHasNoSentimentAndSaysSo() {
        const RunSettings settings = smallSettings("gru", {{"task", "sentiment"}, {"epochs", 1}});
        Dataset dataset = loadFor(package_, settings);
        for (const std::size_t window : windowsOfClips(dataset, predictedClips(dataset, {.fold = "coach05"}))) {
            dataset.labels[window] = NAN;
        }
        const RunResult result = SmallRun(dataset, settings).finish().result;
        DROLL_CONTAINS(result.variants[0].partitions.at("test").subjects.at(0).reason, "No humorous window");
    }

    void trainingDataWithOneClassIsRefusedBeforeAnythingTrains() {
        Dataset dataset = loadFor(package_, loso_);
        const std::size_t own = windowsOfClips(dataset, predictedClips(dataset, {.fold = "coach01"})).size();
        std::fill(dataset.labels.begin() + own, dataset.labels.end(), 0.0F);
        DROLL_CONTAINS(errorOf([&] { const SmallRun small(dataset, loso_); }),
                       "Without coach01, the training data have only one class of humor");
    }

    void oneClipPerSubjectTrainsWithoutValidationAndSaysSo() {
        const QString few = writePassauPackage(dir_.filePath("few"), {.subjects = 2, .clips = 1, .frames = 80});
        const RunResult result = SmallRun(few, loso_).finish().result;
        QVERIFY(!isMissing(result.scores().mean));
        QVERIFY(!result.warnings.empty());
        DROLL_CONTAINS(result.warnings.back().cause, "too few clips");
    }

    void missingAndWildFeaturesStillGetPredictions() {
        Dataset dataset = loadFor(package_, loso_);
        dataset.clips[0].features[0] = {};
        changeFeatures(dataset.clips[1], [](float) { return NAN; });
        changeFeatures(dataset.clips[2], [](float value) { return value > 0 ? 3e38F : -3e38F; });
        const GatheredRun gathered = SmallRun(dataset, loso_).finish();
        QVERIFY(std::ranges::all_of(gathered.predictions.front(), [](double p) { return p >= 0 && p <= 1; }));
        double frames = 0;
        for (const Dataset::Clip& clip : dataset.clips) {
            frames += static_cast<double>(clip.frames);
        }
        DROLL_NEAR(gathered.result.coverage.at("video"),
                   1 - static_cast<double>(dataset.clips[0].frames + dataset.clips[1].frames) / frames, 1e-12);
    }

    void aDeviceThatCannotBeIsRefused() {
        DROLL_CONTAINS(errorOf([] { requireDevice("tpu"); }), "no device");
    }
};

DROLL_TEST(TrainerTest);

} // namespace droll

#include "trainer_test.moc"
