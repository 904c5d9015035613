#include "core/runs/model_file.h"
#include "core/runs/stored_run.h"
#include "core/storage/edits.h"
#include "core/storage/load.h"
#include "core/storage/stored_models.h"
#include "tests/cli/cli.h"
#include "tests/learning/small_runs.h"
#include "tests/support/simulated_package.h"

namespace droll {

using namespace testing;

class StoredRunTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;
    QString study_;

    [[nodiscard]] StudyFile open() const { return StudyFile::open(study_, Access::Write); }

    [[nodiscard]] QStringList names() const {
        QStringList all;
        std::ranges::transform(storedModels(open()), std::back_inserter(all), &StoredModel::name);
        return all;
    }

    /// Of a run with made-up predictions, in a folder of runs that is its own.
    [[nodiscard]] TrainingRun planned(int seed, const char* protocol = "loso") const {
        const RunSettings settings = smallSettings("gru", {{"first-seed", seed}, {"protocol", protocol}});
        return planRun({.source = study_, .settings = settings, .runsFolder = folder_->filePath(QString::number(seed))},
                       loadFor(study_, settings));
    }

    QString store(TrainingRun& run, bool mayReplace = false) const {
        const Dataset dataset = loadDatasetOf(run);
        return storeInStudy(run, dataset, {{}, {Series(dataset.labels.begin(), dataset.labels.end())}}, mayReplace);
    }

    void regroup(const QStringList& videos, const QString& subject) const {
        StudyFile file = open();
        editVideos(file, videos, [&](Video& video) { video.subject = subject; });
    }

    [[nodiscard]] QStringList leaked(const QString& model) const {
        return loadPredictions(open(), model, "humor").leakedVideos;
    }

private slots:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        study_ = writeSimulatedStudy(folder_->filePath("study.droll"), {.clips = 4});
    }

    void runsInOtherFoldersKeepTheirPredictions() {
        const auto train = [&](int seed) {
            return drollJson(QStringList{"train", study_, "-o", folder_->filePath(QString::number(seed))} +
                             smallSettings("gru", {{"first-seed", seed}, {"epochs", 1}}).arguments())["name"]
                .toString();
        };
        QCOMPARE(train(1), "gru video");
        const std::optional<StoredModel> first = storedModel(open(), "gru video", "humor");
        QCOMPARE(train(2), "gru video 2");
        QVERIFY(first && storedModel(open(), "gru video", "humor") == first);
        QCOMPARE(train(1), "gru video");
        QCOMPARE(names(), (QStringList{"gru video", "gru video 2"}));
    }

    void ofTwoRunsAtOnceTheLaterGivesWay() {
        TrainingRun first = planned(1);
        TrainingRun second = planned(2);
        QCOMPARE(second.name, first.name);
        store(first);
        DROLL_CONTAINS(store(second), "Stored what “gru video 2”");
        QCOMPARE(readRun(second.folder).name, "gru video 2");

        second.name = first.name;
        DROLL_CONTAINS(store(second, true), "Replaced");
        StudyFile file = open();
        removeFromStudy(file, first);
        QCOMPARE(names().size(), 2);
        removeFromStudy(file, second);
        QCOMPARE(names(), QStringList{"gru video 2"});
    }

    void mergedSubjectsAreNoLongerScoredAsHeldOut() {
        for (const int seed : {1, 2}) {
            TrainingRun run = planned(seed);
            store(run);
        }
        drollText({"fuse", study_, "--models", "gru video,gru video 2", "--name", "fused"});
        regroup({"coach03_01", "coach03_02"}, "renamed");
        regroup({"coach04_02"}, "parted");
        QCOMPARE(leaked("gru video"), QStringList());

        const std::vector<StoredModel> before = storedModels(open());
        regroup({"coach02_01"}, "coach01");
        QVERIFY(storedModels(open()) != before);
        QCOMPARE(leaked("gru video"), (QStringList{"coach01_01", "coach01_02", "coach02_01"}));
        QCOMPARE(leaked("fused"), leaked("gru video"));
        const Outcome outcome = runDroll({"evaluate", study_, "--json"});
        DROLL_CONTAINS(outcome.err, "so they are not scored: coach01_01, coach01_02, coach02_01.");
        const QJsonObject scores = QJsonDocument::fromJson(outcome.out.toUtf8())["auc"].toObject();
        QVERIFY(scores["coach01"].isNull());
        QCOMPARE(scores["renamed"].toDouble(), 1.0);

        regroup({"coach02_01"}, "coach02");
        QCOMPARE(leaked("gru video"), QStringList());
        regroup(loadOutline(open()).videoNames(), "everyone");
        DROLL_CONTAINS(runDroll({"evaluate", study_}).err, "error: fused: As the subjects are grouped now");
    }

    void underPartitionOnlyAMergeAcrossPartitionsLeaks() {
        TrainingRun run = planned(1, "partition");
        store(run);
        regroup({"coach02_01"}, "coach01");
        QCOMPARE(leaked(run.name), QStringList());
        regroup({"coach02_02"}, "coach05");
        QVERIFY(leaked(run.name).contains("coach05_01"));
    }

    void aLaterVideoOfAKnownSubjectIsNotHeldOut() {
        TrainingRun run = planned(1);
        store(run);
        StudyFile file = open();
        Predictions predictions = loadPredictions(file, run.name, "humor");
        for (const char* video : {"coach01_03", "coach09_01"}) {
            putVideo(file, {video});
            predictions.videos[video] = predictions.videos["coach01_01"];
        }
        putPredictions(file, predictions);
        QCOMPARE(leaked(run.name), QStringList{"coach01_03"});
    }

    void aModelOfTheOtherKindNamesItsCommand() {
        const QString model = folder_->filePath("humor.model");
        writeModelFile(model, ModelFileKind::Text, {});
        DROLL_CONTAINS(runDroll({"predict", model, study_}).err,
                       "a text model, not a model of features. Use it with “droll text predict”");
        writeModelFile(model, ModelFileKind::Features, {});
        DROLL_CONTAINS(runDroll({"text", "predict", model, study_}).err, "Use it with “droll predict”");
        writeFile(model, readFile(model).chopped(1));
        DROLL_CONTAINS(runDroll({"predict", model, study_}).err, "damaged");
    }
};

DROLL_TEST(StoredRunTest);

} // namespace droll

#include "stored_run_test.moc"
