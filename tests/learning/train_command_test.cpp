#include "core/datasets/feature_store.h"
#include "core/runs/learn_process.h"
#include "core/tasks/evaluate.h"
#include "tests/cli/cli.h"
#include "tests/learning/small_runs.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

#include <csignal>
#include <set>

namespace droll {
using namespace testing;

class TrainCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir dir_;

    static QStringList storedNames(const QString& study) {
        QStringList names;
        for (const Predictions& predictions : loadAllPredictions(StudyFile::open(study, Access::Read))) {
            names.append(predictions.model);
        }
        return names;
    }

    static QStringList linesOf(const QString& path) { return QString(readFile(path)).split('\n', Qt::SkipEmptyParts); }

private slots:
    void initTestCase() { qputenv("XDG_CACHE_HOME", dir_.filePath("cache").toUtf8()); }

    void aStudyKeepsTheHeldOutPredictionsAndTheSavedModelAppliesToAnother() {
        const QString study = writeSimulatedStudy(dir_.filePath("first.droll"), {.subjects = 3});
        const QString model = dir_.filePath("fused.model");
        const RunSettings settings = smallSettings("late-fusion", {{"protocol", "loso"}, {"features", "text,video"}});
        const QJsonDocument trained =
            drollJson(QStringList{"train", study, "--name", "fused", "--save", model} + settings.arguments());
        QCOMPARE(trained["auc"].toObject().size(), 3);
        QCOMPARE(storedNames(study), (QStringList{"fused", "fused: text", "fused: video"}));
        const QJsonDocument evaluated = drollJson({"evaluate", study});
        DROLL_NEAR(evaluated["mean_auc"].toDouble(), trained["mean_auc"].toDouble(), 1e-9);
        DROLL_NEAR(evaluated["pooled_auc"].toDouble(), trained["pooled_auc"].toDouble(), 1e-9);

        const QString other = writeSimulatedStudy(dir_.filePath("other.droll"), {.subjects = 4});
        const Outcome applied = runDroll({"apply", model, other});
        DROLL_CONTAINS(applied.err, "trained on subjects of these names: coach01, coach02, coach03.");
        QCOMPARE(storedNames(other), QStringList{"fused.model"});
        QVERIFY(drollJson({"evaluate", other})["auc"].toObject()["coach04"].toDouble() > 0.7);
        DROLL_CONTAINS(runDroll({"apply", model, other, "--features", "text,audio"}).err, "“audio” is 6 wide");
        FeatureStore(other).remove("text");
        const Outcome lacking = runDroll({"apply", model, other, "-o", dir_.filePath("none.csv")});
        QCOMPARE(lacking.exitCode, 1);
        DROLL_CONTAINS(lacking.err, "needs the feature set “text”");
        QVERIFY(!QFile::exists(dir_.filePath("none.csv")));
    }

    void aKilledWorkerLeavesTheStudyAsItWasAndTheRunResumes() {
        const QString study = writeSimulatedStudy(dir_.filePath("killed.droll"));
        const QByteArray before = readFile(study);
        const RunSettings settings = smallSettings("gru", {{"protocol", "loso"}});
        const Dataset dataset = loadFor(study, settings);
        const TrainingRun run = planRun({study, settings}, dataset);
        // The worker cannot finish while this is held, however late it is killed.
        std::optional<JobLock> held(std::in_place, run, 4);
        QVERIFY(held->take());
        const QStringList words = run.arguments() + QStringList{"--threads", "1", "--json"};
        QProcess worker;
        worker.start(QCoreApplication::applicationDirPath() + "/droll-learn", words);
        QTRY_VERIFY_WITH_TIMEOUT(run.isDone(1), 120'000);
        worker.kill();
        QVERIFY(worker.waitForFinished(-1));
        QCOMPARE(worker.exitStatus(), QProcess::CrashExit);
        held.reset();
        QVERIFY(readFile(study) == before);

        std::set<std::size_t> trained;
        const LearnOutcome resumed = runLearn(words, {}, [&](const QString& event, const QJsonObject& fields) {
            if (event == epochEvent) {
                trained.insert(EpochReport::fromJson(fields).job);
            }
        });
        QVERIFY(!trained.contains(0) && !trained.contains(1) && trained.contains(4));
        QCOMPARE(resumed.result["auc"], SmallRun(dataset, settings).finish().result.toJson()["auc"]);
        QCOMPARE(storedNames(study), QStringList{run.name});
    }

    void aKilledWorkerIsReportedAndItsLockLapses() {
        const QString package = writePassauPackage(dir_.filePath("endless"));
        const RunSettings settings = smallSettings("gru", {{"epochs", 10000}, {"patience", 0}});
        const TrainingRun run = planRun({package, settings}, loadFor(package, settings));
        qint64 worker = 0;
        const auto killInTheFirstEpoch = [&](const QString& event, const QJsonObject&) {
            if (event == epochEvent && worker == 0) {
                QVERIFY(QLockFile(run.jobPath(0) + ".lock").getLockInfo(&worker, nullptr, nullptr));
                QCOMPARE(kill(static_cast<pid_t>(worker), SIGKILL), 0);
            }
        };
        DROLL_CONTAINS(errorOf([&] { runLearn(run.arguments(), {}, killInTheFirstEpoch); }), "was killed");
        QVERIFY(JobLock(run, 0).take());
    }

    void aMusePackageGetsItsSubmissionFilesAndIsLeftAlone() {
        const QString package = writeMuseHumorPackage(dir_.filePath("humor"), {.withholdTest = true});
        const QStringList words = QStringList{"train", package} + smallSettings("muse-gru").arguments();
        const Outcome outcome = runDroll(words + QStringList{"-o", dir_.filePath("out")});
        DROLL_CONTAINS(outcome.out, "AUC by subject (devel)");
        DROLL_CONTAINS(outcome.err, "Test has no score");
        QStringList expected;
        const QDir labels(package + "/label_segments/coach05");
        for (const QString& file : labels.entryList(QDir::Files, QDir::Name)) {
            for (const QString& line : linesOf(labels.filePath(file)).mid(1)) {
                expected.append(line.section(',', 0, 2));
            }
        }
        QStringList written = linesOf(dir_.filePath("out/predictions_test.csv"));
        QCOMPARE(written.takeFirst(), "meta_col_0,meta_col_1,meta_col_2,prediction,label");
        std::ranges::transform(written, written.begin(), [](const QString& line) { return line.section(',', 0, 2); });
        QCOMPARE(written, expected);
        QCOMPARE(linesOf(dir_.filePath("out/predictions.csv")).front(), "video,start,end,prediction");
        DROLL_CONTAINS(runDroll(words + QStringList{"-o", package + "/out"}).err, "does not write into a package");
        QVERIFY(!QFile::exists(package + "/out"));
    }

    void aPerceptionPackageNeedsNoTask() {
        const QString package = writeMusePerceptionPackage(dir_.filePath("traits"), {.subjects = 20, .frames = 4});
        const QJsonDocument json =
            drollJson({"train", package, "--model", "late-fusion", "--features", "audio,video", "--seeds", "1",
                       "--epochs", "1", "--hidden", "4", "-o", dir_.filePath("r")});
        QCOMPARE(json["r"].toObject().size(), 16);
        const QStringList lines = linesOf(dir_.filePath("r/predictions_test.csv"));
        QCOMPARE(lines.size(), 5);
        QVERIFY(lines.front().startsWith("subj_id,aggressive,arrogant,"));
    }

    void wrongSettingsAreWrongUsage() {
        const QString package = writePassauPackage(dir_.filePath("usage"), {.subjects = 2, .clips = 1});
        const Outcome outcome = runDroll({"train", package, "--model", "vfmm", "--features", "video"});
        QCOMPARE(outcome.exitCode, 2);
        DROLL_CONTAINS(outcome.err, "audio, text and video");
    }
};

DROLL_TEST(TrainCommandTest);

} // namespace droll

#include "train_command_test.moc"
