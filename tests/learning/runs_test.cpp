#include "core/runs/feature_scaler.h"
#include "core/runs/run_scores.h"
#include "core/runs/variants.h"
#include "core/storage/study_file.h"
#include "tests/learning/small_runs.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace droll {
using namespace testing;

/// What needs no training: settings, folders, and the arithmetic around the models.
class RunsTest : public QObject {
    Q_OBJECT

    static RunSettings settingsOf(const char* json) {
        return RunSettings::fromJson(QJsonDocument::fromJson(json).object());
    }

    /// Each subject has one clip, with a window of one frame per label.
    static Dataset datasetOf(const std::vector<std::vector<float>>& labels) {
        Dataset dataset;
        dataset.task = "humor";
        dataset.targets = QStringList{"humor"};
        for (const std::vector<float>& own : labels) {
            const std::size_t subject = dataset.subjects.size();
            dataset.subjects.push_back({QString("coach0%1").arg(subject + 1)});
            dataset.clips.push_back({subject, {}, {}, {}, own.size(), {}, {dataset.windows.size(), own.size()}});
            for (std::size_t frame = 0; frame < own.size(); ++frame) {
                dataset.windows.push_back({subject, {frame, 1}, {}});
                dataset.labels.push_back(own[frame]);
            }
        }
        return dataset;
    }

private slots:
    void settingsSurviveJsonAndGetTheirDefaults() {
        const RunSettings given =
            settingsOf(R"({"model": "gru", "features": "farl", "hidden": [64, 128], "bidirectional": false})");
        QCOMPARE(RunSettings::fromJson(given.toJson()), given);
        const RunSettings full = given.resolved();
        QCOMPARE(RunSettings::fromJson(full.toJson()).resolved(), full);
        QCOMPARE(full.protocol, "loso");
        QCOMPARE(full.value("patience"), 5);
        QCOMPARE(full.value("bidirectional"), 0);
        QCOMPARE(full.candidates().size(), 2);
        const RunSettings traits =
            settingsOf(R"({"model": "late-fusion", "features": ["a", "b"], "task": "perception"})").resolved();
        QCOMPARE(traits.base, "muse-gru");
        QCOMPARE(traits.protocol, "partition");
        QCOMPARE(traits.value("hidden"), 256);
    }

    void settingsThatCannotBeAreRefused_data() {
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* fields, const char* message) {
            QTest::newRow(message) << QByteArray(fields) << message;
        };
        row(R"("model": "lstm")", "no model");
        row(R"("model": "gru", "epoch": 3)", "no setting “epoch”");
        row(R"("model": "gru", "epochs": 2.5)", "whole number");
        row(R"("model": "gru", "seeds": [1, 2])", "cannot be searched");
        row(R"("model": "gru", "rank": 2)", "has no setting rank");
        row(R"("model": "gru", "protocol": "folds")", "loso, partition");
        row(R"("model": "gru", "base": "svm")", "Only late fusion");
        row(R"("model": "svm")", "does not predict humor");
        row(R"("model": "vfmm")", "audio, text and video");
        row(R"("model": "vfmm", "features": "a,b,a")", "named twice");
        row(R"("model": "vfmm", "features": "a,b,c", "hidden": [32, 20])", "width of 20");
    }
    void settingsThatCannotBeAreRefused() {
        QFETCH(QByteArray, fields);
        QFETCH(QString, message);
        const QByteArray json = '{' + fields + (fields.contains("features") ? "}" : R"(, "features": "a"})");
        DROLL_CONTAINS(errorOf([&] { std::ignore = settingsOf(json.constData()).resolved(); }), message);
    }

    void otherSettingsOrDataMakeAnotherRunWithAnotherName() {
        const QTemporaryDir dir;
        Dataset dataset = datasetOf({{0, 1}, {1, 0}});
        RunRequest request{dir.filePath("study.droll"), settingsOf(R"({"model": "gru", "features": "farl"})")};
        const TrainingRun first = planRun(request, dataset);
        QCOMPARE(QFileInfo(first.folder).path(), dir.filePath("study.runs"));
        QCOMPARE(first.foldJobs(), 10);
        request.settings.values["epochs"] = {20};
        QCOMPARE(planRun(request, dataset).folder, first.folder);
        request.settings.values["epochs"] = {21};
        QCOMPARE(planRun(request, dataset).name, "gru farl 2");
        dataset.fingerprint = "1234";
        QCOMPARE(planRun(request, dataset).name, "gru farl 3");
        QCOMPARE(readRun(first.folder).settings, first.settings);
        removeRun(first);
        writeFile(dir.filePath("study.runs/other/run.json"), "{");
        QCOMPARE(listRuns(dir.filePath("study.runs")).size(), 2);
    }

    void runsFollowAStudyThatIsMoved() {
        const QTemporaryDir dir;
        QVERIFY(QDir(dir.path()).mkdir("here"));
        const RunRequest request{StudyFile::create(dir.filePath("here/study.droll"), Scheme::humor()).path(),
                                 settingsOf(R"({"model": "gru", "features": "farl"})")};
        std::ignore = planRun(request, datasetOf({{0, 1}, {1, 0}}));
        QVERIFY(QDir(dir.path()).rename("here", "there"));
        QCOMPARE(listRuns(dir.filePath("there/study.runs")).at(0).data.source, dir.filePath("there/study.droll"));
    }

    void aScalerKnowsItsClipsAloneAndGivesMissingTheirMean() {
        Dataset dataset = datasetOf({{0, 0, 0}, {0, 0, 0}});
        dataset.modalities = {{"a", 3}};
        dataset.clips[0].features = {FeatureMatrix({1, 0.1F, NAN, 5, 0.1F, NAN, NAN, 0.1F, NAN}, 3)};
        dataset.clips[1].features = {FeatureMatrix({7, 9, 9, NAN, NAN, NAN}, 3)};
        std::vector<float> scaled(9, 1);
        FeatureScaler::fit(dataset, {0}, 0).scale(dataset.clips[1].features[0], {0, 3}, scaled.data());
        QCOMPARE(scaled, (std::vector<float>{2, 0, 0, 0, 0, 0, 0, 0, 0}));
    }

    void scoresAreMeansOverSeedsAndThenSubjects() {
        const Dataset dataset = datasetOf({{0, 1}, {0, 1}, {0, 0}});
        const RunScores scores = scoreSubjects(dataset, {0, 1, 2}, {{1, 2, 3, 4, 0, 0}, {1, 2, 4, 3, 0, 0}});
        QCOMPARE(scores.subjects[0].value, 1);
        QCOMPARE(scores.subjects[1].value, 0.5);
        QVERIFY(isMissing(scores.subjects[2].value));
        QCOMPARE(scores.mean, 0.75);
        QCOMPARE(scores.deviation, 0.25);
        QCOMPARE(scores.lowest, 0.5);
        QCOMPARE(scores.highest, 1);
        QCOMPARE(scores.aboveChance, 0.5);
        QCOMPARE(scores.pooledBySeed, (Series{7.0 / 8, 6.0 / 8}));
        RunResult result;
        result.variants = {{"gru", {"a"}, scores, {{"test", scores}}}};
        const QByteArray json = QJsonDocument(result.toJson()).toJson();
        QVERIFY(QJsonDocument::fromJson(json)["auc"]["coach03"].isNull());
        QCOMPARE(QJsonDocument(RunResult::fromJson(QJsonDocument::fromJson(json).object()).toJson()).toJson(), json);
    }

    void lateFusionWeighsZScoresByValidationAboveChance() {
        const Dataset dataset = datasetOf({{0, 1}, {0, 1}});
        RunSettings settings = settingsOf(R"({"model": "late-fusion", "features": "a,b,c"})").resolved();
        const ModelOutputs outputs{{1, 2, 50, 10}, {4, 0, 3, 3}, {9, 0, 0, 9}};
        const auto fuse = [&](const Series& validation) {
            FittedModel members(3);
            for (std::size_t member = 0; member < members.size(); ++member) {
                members[member].validation = validation[member];
            }
            return combineOutputs(settings, variantsOf(settings).front(), members, outputs, dataset, {0, 1, 2, 3});
        };
        QCOMPARE(fuse({0.875, 0.625, 0.25}), (Series{-0.5, 0.5, 0.75, -0.75}));
        DROLL_NEAR(fuse({0.5, 0.25, missing}).front(), 1.0 / 3, 1e-12);
        settings.protocol = "partition";
        QCOMPARE(fuse({0.875, 0.625, 0.25}), (Series{1.75, 1.5, 38.25, 8.25}));
    }
};

DROLL_TEST(RunsTest);

} // namespace droll

#include "runs_test.moc"
