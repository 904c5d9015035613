#include "core/analysis/late_fusion.h"
#include "core/analysis/spread.h"
#include "core/storage/stored_models.h"
#include "tests/cli/cli.h"
#include "tests/text/spoken_study.h"

using namespace std::chrono_literals;

namespace droll {

using namespace testing;

class FuseCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString study_;
    Predictions gold_;

    /// Stores a model that says this of each gold window.
    void store(const QString& name, const std::function<double(const QString& video, double truth)>& value) {
        Predictions predictions = gold_;
        predictions.model = name;
        predictions.videos["coach09_01"] = {{{0s, 2s}, 1}, {{2s, 4s}, 0}};
        for (auto& [video, rows] : predictions.videos) {
            for (Prediction& row : rows) {
                row.value = value(video, row.value);
            }
        }
        StudyFile file = StudyFile::open(study_, Access::Write);
        putPredictions(file, predictions);
    }

    [[nodiscard]] Predictions stored(const QString& name) const {
        return loadPredictions(StudyFile::open(study_, Access::Read), name, "humor");
    }

private slots:
    void initTestCase() {
        study_ = writeSpokenStudy(folder_.filePath("study.droll"), Speech::German);
        const Dataset dataset = loadDataset({study_, {}});
        gold_ = predictionsOf(dataset, Series(dataset.labels.begin(), dataset.labels.end()), {});
        store("right", [](const QString&, double truth) { return 1000 + 50 * truth; });
        store("partial", [](const QString& video, double truth) { return video == "coach01_01" ? missing : truth; });
        store("one, only", [](const QString& video, double truth) { return video.startsWith("coach01") ? truth : 0; });
    }

    void aModelWithoutAValueIsLeftOut() {
        const Series fused = fuseLate({{1, missing, missing}, {5, 5, missing}, {9, 9, missing}}, {0.3, 0, 0});
        QCOMPARE(fused[0], 1.0);
        QCOMPARE(fused[1], 7.0);
        QVERIFY(isMissing(fused[2]));
        DROLL_NEAR(fuseLate({{1}, {5}}, {0.3, 0.1})[0], 2, 1e-12);
        Series values{1, missing, 3};
        standardise(values);
        QVERIFY(values[0] == -1 && isMissing(values[1]) && values[2] == 1);
    }

    void weightsComeFromTheOtherSubjects() {
        const QJsonDocument result = drollJson({"fuse", study_, "--models", "right", "--models", "one, only"});
        QCOMPARE(result["subjects"][0]["weights"].toArray(), (QJsonArray{0.5, 0}));
        QCOMPARE(result["subjects"][1]["weights"].toArray(), (QJsonArray{0.5, 0.25}));
        QCOMPARE(result["mean"].toDouble(), 1.0);
        // The unrated video's frames: z is ±1 for one model and 0 for the other, whose mean AUC is 2/3.
        const std::vector<Prediction> unrated = stored("right + one, only").videos.at("coach09_01");
        QCOMPARE(unrated.size(), 8U);
        DROLL_NEAR(unrated.front().value, 0.75, 1e-9);
        DROLL_NEAR(unrated.back().value, -0.75, 1e-9);
    }

    void aTextModelTakesPartAndEveryWindowIsScored() {
        drollText({"text", "train", study_, "--model", "ngrams"});
        const Outcome outcome = runDroll({"fuse", study_, "--models", "text-ngrams,partial,right", "--name", "all"});
        DROLL_CONTAINS(outcome.err, "The other windows are fused without them.");
        DROLL_CONTAINS(outcome.out, "coach03");
        QCOMPARE(stored("all").videos.at("coach01_01").size(), gold_.videos.at("coach01_01").size());
    }

    void mistakesAreRefused() {
        DROLL_CONTAINS(runDroll({"fuse", study_, "--models", "right,right"}).err, "two models or more");
        DROLL_CONTAINS(runDroll({"fuse", study_, "--models", "right,absent"}).err, "Choose from: ");
        DROLL_CONTAINS(runDroll({"fuse", study_, "--models", "right,partial", "--name", "right"}).err, "its parts");
    }
};

DROLL_TEST(FuseCommandTest);

} // namespace droll

#include "fuse_command_test.moc"
