#include "core/experiments/experiment_results.h"
#include "core/storage/edits.h"
#include "tests/support/simulated_package.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QDirIterator>

namespace droll {

class ExperimentCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir home_;
    QString muse_;

    /// Single quotes stand for double ones.
    [[nodiscard]] QString fileOf(QByteArray json) const {
        return testing::writeFile(home_.filePath("experiment.json"), json.replace('\'', '"'));
    }
    [[nodiscard]] QString out(const QString& path = {}) const {
        return home_.filePath(QTest::currentTestFunction() + path);
    }
    [[nodiscard]] testing::Outcome run(const QString& experiment, const QString& source, const QString& flags) const {
        return testing::runDroll(QStringList{"experiment", experiment, source, "-o", out()} +
                                 flags.split(' ', Qt::SkipEmptyParts));
    }
    /// The cells after a row's name.
    [[nodiscard]] QStringList cellsOf(const QString& table, const QString& name) const {
        const QString csv = testing::readFile(out("/tables/" + table + ".csv"));
        return csv.section(',' + name + ',', 1, 1).section('\n', 0, 0).split(',');
    }
    [[nodiscard]] double score(const QString& table, const QString& name) const {
        return cellsOf(table, name)[0].toDouble();
    }
    [[nodiscard]] qsizetype runCount() const {
        return QDir(out("/runs")).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size();
    }

private slots:
    void initTestCase() {
        qputenv("XDG_CACHE_HOME", home_.filePath("cache").toUtf8());
        qputenv("XDG_DATA_HOME", home_.filePath("data").toUtf8());
        muse_ = testing::writeMuseHumorPackage(home_.filePath("muse"));
    }

    void equalRunsTrainOnceAndResumeAndFuseAsLateFusionDoes() {
        const QString file = fileOf(
            "{'defaults': {'model': 'gru', 'seeds': 1, 'epochs': 3, 'hidden': 8, 'layers': 1, 'learning-rate': 0.02}, "
            "'runs': [{'name': 'A', 'features': 'audio'}, {'name': 'Same', 'features': 'audio', 'batch': 64}, "
            "{'name': 'Untrained', 'group': 'V', 'features': 'video', 'learning-rate': 1e-8}, "
            "{'name': 'Trained', 'group': 'V', 'features': 'video'}, {'name': 'Fused', 'fuse': ['A', 'V']}, "
            "{'name': 'Late', 'model': 'late-fusion', 'features': 'audio,video'}, "
            "{'name': 'Part', 'model': 'late-fusion', 'features': 'audio,video', 'variant': 'video'}]}");
        const QString study = testing::writeSimulatedStudy(home_.filePath("study.droll"));
        const testing::Outcome first = run(file, study, "--format csv");
        QVERIFY2(first.exitCode == 0, qPrintable(first.err));
        QCOMPARE(runCount(), 4);
        QCOMPARE(first.out, testing::readFile(out("/tables/results.csv")));
        DROLL_CONTAINS(first.out, "The data are simulated.");
        QVERIFY(score("results", "Fused") > std::max({0.7, score("results", "A"), score("results", "Trained")}));
        QCOMPARE(cellsOf("results", "Fused"), cellsOf("results", "Late"));
        QCOMPARE(cellsOf("results", "Part"), cellsOf("results", "Trained"));

        QDirIterator outcomes(out("/runs"), {"*.outcome"}, QDir::Files, QDirIterator::Subdirectories);
        QVERIFY(QFile::remove(outcomes.next()));
        const testing::Outcome second = run(file, study, "--format csv");
        QCOMPARE(second.err.count("Jobs to do: 0 of 5"), 3);
        QCOMPARE(second.err.count("Jobs to do: 1 of 5"), 1);
        QCOMPARE(second.out, first.out);
    }

    void aStudyMayBeEditedWhileItsExperimentRuns() {
        const QString file = fileOf("{'runs': [{'model': 'svm', 'task': 'sentiment', 'features': 'video', "
                                    "'seeds': 1, 'kernel': 'linear', 'cost': 1}]}");
        const QString study = testing::writeSimulatedStudy(home_.filePath("edited.droll"), {.subjects = 3, .clips = 4});
        QCOMPARE(run(file, study, {}).exitCode, 0);
        const Experiment experiment = experimentFrom(file, {});
        const ExperimentPlan plan =
            planExperiment(experiment, {.runs = {.source = study, .settings = {}, .runsFolder = out("/runs")}});
        StudyFile edited = StudyFile::open(study, Access::Write);
        editVideos(edited, {"coach01_01"}, [](Video& video) { video.subject = "coach02"; });
        DROLL_CONTAINS(testing::errorOf([&] { (void)loadDatasetOf(plan.runs[0]); }), "have changed");
        QCOMPARE(testing::errorOf([&] { (void)gatherExperiment(experiment, plan, out("/again"), {}); }), "");
    }

    void aPresetGivesSubmissionsAndReportsWhatTheDataLack() {
        const testing::Outcome outcome = run("muse-2024-humor", muse_,
                                             "--feature egemaps=audio --feature vit-fer=video --set seeds=2 "
                                             "--set epochs=4 --set learning-rate=0.01 --set batch=32");
        QVERIFY2(outcome.exitCode == 0, qPrintable(outcome.err));
        DROLL_CONTAINS(outcome.err, "no feature set bert-multilingual");
        DROLL_CONTAINS(outcome.out, "BERT, Audio + Text, Text + Video, Audio + Text + Video: The data have no");
        DROLL_CONTAINS(outcome.out, "The feature set audio stands in for egemaps.");
        DROLL_CONTAINS(outcome.out, "Computed by Droll from muse.");
        DROLL_CONTAINS(outcome.out, "Changed settings: seeds=2;");
        QCOMPARE(cellsOf("humor", "Audio + Text")[0], "");
        QVERIFY(score("humor", "Audio + Video") > 0.7);
        QVERIFY(testing::readFile(out("/predictions/humor/09 Audio + Video/predictions_test.csv"))
                    .startsWith("meta_col_0,meta_col_1,meta_col_2,prediction,label\n"));
    }

    void passausTablesComeFromOneCommand() {
        const QString passau = testing::writePassauPackage(home_.filePath("passau"), {.subjects = 3, .clips = 6});
        const testing::Outcome outcome =
            run("passau-sfch", passau,
                "--feature wav2vec=audio --feature electra=text --feature farl=video --set seeds=1 --set epochs=1 "
                "--set hidden=8 --set heads=2 --set layers=1 --set kernel=linear --set cost=1 --format latex");
        QVERIFY2(outcome.exitCode == 0, qPrintable(outcome.err));
        QCOMPARE(outcome.out.count("\\begin{table}"), 4);
        QCOMPARE(runCount(), 14);
        QVERIFY(score("sentiment", "A + T + V") > 0.7);
        QVERIFY(score("direction", "A + T + V") > 0.7);
        QCOMPARE(cellsOf("coaches", "coach03").indexOf(""), -1);
    }

    void hmfMdsTablesShareTheirRuns() {
        const testing::Outcome outcome =
            run("hmf-md", muse_,
                "--feature ds=audio --feature bert=text --feature vggface2=video --set seeds=1 --set epochs=1 "
                "--set hidden=4 --set layers=1 --set batch=64 --set learning-rate=0.02");
        QVERIFY2(outcome.exitCode == 0, qPrintable(outcome.err));
        QCOMPARE(runCount(), 14);
        QVERIFY(score("submissions", "Vote") > 0.6);
        QVERIFY(score("submissions", "\"A+V+T+Y(A,V,T)\"") != score("submissions", "\"A+V+T+Y(a,V,t)\""));
    }

    void perceptionHasItsTraitsAndWithheldLabelsGiveNoScore() {
        const QString package = testing::writeMusePerceptionPackage(
            home_.filePath("perception"), {.subjects = 40, .frames = 4, .withholdTest = true});
        // Extractors do not agree on a recording's last frame.
        const QString shorter = package + "/feature_segments/video/1.csv";
        const QByteArray rows = testing::readFile(shorter).trimmed();
        testing::writeFile(shorter, rows.left(rows.lastIndexOf('\n') + 1));
        const testing::Outcome outcome = run("muse-2024-perception", package,
                                             "--feature egemaps=audio --feature faus=video --set seeds=1 "
                                             "--set epochs=10 --set hidden=8 --set learning-rate=0.02");
        QVERIFY2(outcome.exitCode == 0, qPrintable(outcome.err));
        QVERIFY(score("perception", "Audio + Video") > 0.3);
        QCOMPARE(cellsOf("perception", "Audio + Video")[3], "");
        DROLL_CONTAINS(cellsOf("perception", "Audio + Video").join(','), "Test has no score");
        const QString traits = testing::readFile(out("/tables/traits.csv"));
        QCOMPARE(traits.count("\nAgentive,"), 8);
        QCOMPARE(traits.count("\nCommunal,"), 8);
        QVERIFY(testing::readFile(out("/predictions/perception/07 Audio + Video/predictions_test.csv"))
                    .startsWith("subj_id,aggressive,"));
    }

    void aPrintedPresetIsAFileAndADryRunTrainsNothing() {
        const QByteArray printed = testing::runDroll({"experiment", "passau-sfch", "--print"}).out.toUtf8();
        const QString file = fileOf(QByteArray(printed).replace("\"acoustic\"", "\"audio\""));
        const testing::Outcome outcome = run(file, muse_, "--dry-run");
        QCOMPARE(outcome.out, "Run 1 of 1: gru audio, humor. Jobs to do: 25 of 25.\n");
        DROLL_CONTAINS(outcome.err, "no labels for sentiment");
        QVERIFY(!QDirIterator(out(), {"job-*", "*.csv"}, QDir::Files, QDirIterator::Subdirectories).hasNext());
    }

    void whatCannotWorkIsRefusedBeforeAnythingIsWritten() {
        DROLL_CONTAINS(run("hmf-md", muse_, {}).err, "They have audio, text, video.");
        DROLL_CONTAINS(run("hmf-md", muse_, "--feature ds=sound").err, "no feature set sound");
        DROLL_CONTAINS(run("hmf-md", muse_, "--feature farl=video").err, "uses the feature set “farl”");
        DROLL_CONTAINS(run("hmf-md", muse_, "--table fusoin").err, "unimodal, fusion, submissions");
        QVERIFY(!QFile::exists(out()));
    }
};

DROLL_TEST(ExperimentCommandTest);

} // namespace droll

#include "experiment_command_test.moc"
