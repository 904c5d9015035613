#include "core/datasets/feature_store.h"
#include "core/runs/job_files.h"
#include "core/slurm/sweep.h"
#include "tests/cli/cli.h"
#include "tests/support/simulated_package.h"

#include <QProcess>

namespace droll {

using namespace testing;

/// Needs the cluster that .ci/slurm starts, whose arrays have four tasks at most.
class ClusterTest : public QObject {
    Q_OBJECT

    /// `droll` in the background.
    class Waiting : public QProcess {
    public:
        explicit Waiting(const QStringList& arguments) {
            start(QCoreApplication::applicationDirPath() + "/droll", arguments);
        }
        ~Waiting() override {
            kill();
            waitForFinished();
        }

        bool says(const QString& part) {
            const auto hasOrEnded = [&] {
                const bool ended = state() == NotRunning;
                return (said += QString::fromUtf8(readAllStandardError())).contains(part) || ended;
            };
            return QTest::qWaitFor(hasOrEnded, patienceMs) && said.contains(part);
        }

        QString said;
    };

    static constexpr int patienceMs = 200'000;
    std::unique_ptr<QTemporaryDir> folder_;
    QString study_;

    [[nodiscard]] QStringList train(const QStringList& more) const {
        return QStringList{"train",     study_,       "--model=gru", "--features=audio",
                           "--seeds=1", "--epochs=2", "--hidden=8"} +
               more;
    }
    [[nodiscard]] TrainingRun plannedRun() const { return listRuns(runsFolderOf(study_)).at(0); }

    static QStringList tasksIn(const QString& state) {
        QStringList ids;
        for (const SlurmTask& task : slurmTasks()) {
            if (task.state == state) {
                ids.append(task.array + '_' + QString::number(task.index));
            }
        }
        ids.sort();
        return ids;
    }

    static void control(const QStringList& arguments) {
        const Outcome outcome = runProgram("scontrol", arguments);
        QVERIFY2(outcome.exitCode == 0, qPrintable(outcome.err));
    }

private slots:
    void initTestCase() { DROLL_SKIP_UNLESS(qgetenv("DROLL_TEST_SLURM") == "1", "DROLL_TEST_SLURM is not 1"); }

    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        const QString place = folder_->filePath("it's \"100%a\" $(x) ü");
        QDir().mkpath(place);
        study_ = writeSimulatedStudy(place + "/s.droll");
    }

    void editsMeanwhileDoNotChangeThePredictions() {
        const QString local = folder_->filePath("local");
        const QString out = QFileInfo(study_).path() + "/out";
        drollText(train({"-o", local, "--save", local + "/model"}));
        Waiting droll(train({"-o", out, "--save", out + "/model", "--slurm", "--most-jobs=2", "--sbatch",
                             "--hold --time=7 -p main", "--sbatch=--mem=500M"}));
        QVERIFY2(droll.says("Waiting: 6 (JobHeldUser"), qPrintable(droll.said));
        const QStringList held = tasksIn("PENDING");
        const QString shown = runProgram("scontrol", {"show", "job", held.last()}).out;
        for (const char* part : {"TimeLimit=00:07:00", "MinMemoryNode=500M", "ArrayTaskThrottle=2", "afterany"}) {
            DROLL_CONTAINS(shown, part);
        }
        FeatureStore(study_).remove("audio");
        control({"release", held.join(',')});
        QVERIFY(droll.waitForFinished(patienceMs));
        QVERIFY2(droll.says("Done: 6 of 6") && droll.exitCode() == 0, qPrintable(droll.said));
        QVERIFY(readFile(out + "/predictions.csv").size() > 1000);
        QCOMPARE(readFile(out + "/predictions.csv"), readFile(local + "/predictions.csv"));
        QVERIFY(QFileInfo::exists(out + "/model"));
        QVERIFY(!frozenDataOf(listRuns(out).at(0)));
    }

    void aSecondCommandTakesOverAndSubmitsWhatIsMissing() {
        QVERIFY(Waiting(train({"--slurm", "--sbatch=--hold"})).says("Ctrl+C"));
        const QStringList held = tasksIn("PENDING");
        QCOMPARE(held.size(), 5);
        runProgram("scancel", {held[1]});
        Waiting again(train({"--slurm"}));
        QVERIFY2(again.says("submitted to Slurm: 1. In its queue from before: 4."), qPrintable(again.said));
        runProgram("scancel", {held[2]});
        control({"release", QStringList{held[0], held[3], held[4]}.join(',')});
        QVERIFY2(again.says("without a result: 1 of 5. The job " + held[2] + " (gru audio, fold coach03"),
                 qPrintable(again.said));
        DROLL_CONTAINS(again.said, "was cancelled");
        const Outcome last = runDroll(train({"--slurm"}));
        DROLL_CONTAINS(last.err, "submitted to Slurm: 1. In its queue from before: 0.");
        QCOMPARE(last.exitCode, 0);
    }

    void refusalsAndFailuresSayWhy() {
        const Outcome refused = runDroll(train({"--slurm", "--sbatch=--partition=nowhere"}));
        QCOMPARE(refused.exitCode, 1);
        DROLL_CONTAINS(refused.err, "Slurm refused the jobs (sbatch: error: invalid partition");
        const Outcome failed = runDroll(train({"--slurm", "--protocol=partition", "--device=cuda:99"}));
        QCOMPARE(failed.exitCode, 1);
        DROLL_CONTAINS(failed.err, "_0.log: Jobs without a result: 1 of 1.");
        DROLL_CONTAINS(failed.err, "Its log ends with “error: ");
    }

    void aTimeoutNamesItsRemedy() {
        Waiting droll(train({"--slurm", "--protocol=partition", "--sbatch=--hold --time=5"}));
        QVERIFY(droll.says("Ctrl+C"));
        // The job waits for this lock until its time is up.
        JobLock lock(plannedRun(), 0);
        QVERIFY(lock.take());
        const QString task = tasksIn("PENDING").at(0);
        control({"release", task});
        QVERIFY(droll.says("Running: 1"));
        control({"update", "JobId=" + task, "EndTime=now+2"});
        QVERIFY2(droll.says("Allow more, as with --sbatch=--time"), qPrintable(droll.said));
    }

    void anExperimentGivesTheTablesThatItGivesHere() {
        const QString file = writeFile(folder_->filePath("experiment.json"), R"({
            "defaults": {"model": "gru", "protocol": "partition", "seeds": 1, "epochs": 2, "hidden": 8},
            "runs": [{"name": "A", "features": "audio"}, {"name": "T", "features": "text"},
                     {"name": "Same", "features": "audio"}, {"fuse": ["A", "T"]}]})");
        const auto experiment = [&](const QString& folder, const QStringList& more) {
            return runDroll(QStringList{"experiment", file, study_, "--format=csv", "-o", folder_->filePath(folder)} +
                            more);
        };
        const Outcome here = experiment("here", {});
        DROLL_CONTAINS(here.out, "A + T");
        QCOMPARE(experiment("there", {"--slurm", "--dry-run"}).exitCode, 0);
        const Outcome there = experiment("there", {"--slurm", "--most-jobs=1"});
        QVERIFY2(there.err.count("submitted to Slurm: 1. In its queue from before: 0.") == 2, qPrintable(there.err));
        DROLL_CONTAINS(there.err, "Done: 2 of 2");
        QCOMPARE(there.out, here.out);
        const Outcome again = experiment("there", {"--slurm"});
        QVERIFY2(!again.err.contains("submitted"), qPrintable(again.err));
        QCOMPARE(again.out, here.out);
    }
};

DROLL_TEST(ClusterTest);

} // namespace droll

#include "cluster_test.moc"
