#include "core/analysis/targets.h"
#include "core/datasets/feature_store.h"
#include "core/datasets/grouping.h"
#include "core/datasets/load_dataset.h"
#include "core/storage/edits.h"
#include "core/storage/load.h"
#include "core/tasks/snapshots.h"
#include "tests/datasets/datasets.h"
#include "tests/support/simulated_package.h"
#include "tests/support/testing.h"

#include <set>

namespace droll {

using namespace std::chrono_literals;
using testing::errorOf;

class LoadDatasetTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    QString study_;

    void editVideo(const QStringList& names, const std::function<void(Video&)>& change) const {
        StudyFile file = StudyFile::open(study_, Access::Write);
        editVideos(file, names.isEmpty() ? loadOutline(file).videoNames() : names, change);
    }

private slots:
    void init() {
        folder_.emplace();
        study_ = testing::writeSimulatedStudy(folder_->filePath("a.droll"), {.subjects = 3, .clips = 4});
    }

    void labelsAreThoseThatAreScored() {
        const Study study = loadStudy(StudyFile::open(study_, Access::Read));
        for (const char* task : {"humor", "sentiment", "direction"}) {
            const Dataset dataset = loadDataset({study_, {"video", "audio"}, task});
            const Targets targets = targetsOf(computeGoldStandard(study, study.recipe), task);
            QCOMPARE(testing::faultOf(dataset), "");
            QCOMPARE(dataset.windows.size(), targets.times.size());
            for (std::size_t window = 0; window < targets.times.size(); ++window) {
                QCOMPARE(dataset.windows[window].time, targets.times[window]);
                DROLL_NEAR(dataset.label(window), targets.truth[window], 0);
            }
            QVERIFY(dataset.simulated);
        }
    }

    void aClipHasItsOwnFramesOfTheVideo() {
        const Dataset dataset = loadDataset({study_, {"text"}});
        const FeatureSet set = FeatureStore(study_).load("text", loadOutline(StudyFile::open(study_, Access::Read)));
        QCOMPARE(dataset.clips.size(), 12);
        for (const Dataset::Clip& clip : dataset.clips) {
            const FeatureMatrix& video = set.videos.at(clip.video);
            const auto first = static_cast<std::size_t>(clip.time.start / 500ms);
            QVERIFY(!video.has(first - 1) && video.has(first));
            QCOMPARE(clip.features[0].rows(), clip.frames);
            QCOMPARE(clip.features[0].row(0)[3], video.row(first)[3]);
        }
    }

    void theFingerprintFollowsLabelsFeaturesAndGrouping() {
        std::set<QByteArray> seen;
        const auto isNew = [&] { return seen.insert(loadDataset({study_, {"audio"}}).fingerprint).second; };
        QVERIFY(isNew());
        QVERIFY(!isNew());
        const FeatureStore store(study_);
        store.put(store.requireKind("audio"), {"coach01_01"}, {std::vector<float>(600, 1), 6});
        QVERIFY(isNew());
        editVideo({"coach01_02"}, [](Video& video) { video.subject = "coach02"; });
        QVERIFY(isNew());
        Recipe recipe;
        recipe.threshold = 0.9;
        StudyFile file = StudyFile::open(study_, Access::Write);
        putRecipe(file, recipe);
        QVERIFY(isNew());
    }

    void aDoubtfulGroupingIsRefusedUntilConfirmed() {
        editVideo({}, [](Video& video) { video.subjectGuessed = true; });
        QCOMPARE(loadDataset({study_, {}}).subjects.size(), 3);
        editVideo({}, [](Video& video) { video.subject = "one"; });
        DROLL_CONTAINS(errorOf([&] { (void)loadDataset({study_, {}}); }), "only one");
        editVideo({}, [](Video& video) { video.subject = video.name; });
        DROLL_CONTAINS(errorOf([&] { (void)loadDataset({study_, {}}); }), "each video has its own");
        QCOMPARE(loadDataset({.source = study_, .features = {}, .groupingConfirmed = true}).subjects.size(), 6);
        StudyFile file = StudyFile::open(study_, Access::Write);
        confirmSubjects(file);
        QCOMPARE(loadDataset({study_, {}}).subjects.size(), 6);
    }

    void aSnapshotKeepsItsLabelsAndTakesTodaysSubjects() {
        StudyFile file = StudyFile::open(study_, Access::Write);
        const Study study = loadStudy(file);
        freezeGold(file, "then", computeGoldStandard(study, study.recipe), study);
        const std::size_t windows = loadDataset({study_, {}}).windows.size();
        editVideo({"coach03_01", "coach03_02"}, [](Video& video) {
            video.subject = "coach01";
            video.clips.pop_back();
        });
        const Dataset frozen = loadDataset({.source = study_, .features = {"audio"}, .snapshot = "then"});
        QCOMPARE(testing::faultOf(frozen), "");
        QCOMPARE(frozen.windows.size(), windows);
        QCOMPARE(frozen.subjects.size(), 2);
    }

    void saysWhatIsLacking() {
        DROLL_CONTAINS(errorOf([&] { (void)loadDataset({study_, {"farl"}}); }), "audio, text, video");
        DROLL_CONTAINS(errorOf([&] { (void)loadDataset({study_, {}, "perception"}); }), "“perception”");
        DROLL_CONTAINS(errorOf([&] { (void)loadDataset({folder_->path(), {}}); }), "neither a study nor a package");
        DatasetRequest dense{study_, {}};
        dense.recipe = Recipe::standard(Recipe::Method::Continuous);
        DROLL_CONTAINS(errorOf([&] { (void)loadDataset(dense); }), "gives none");

        QVERIFY(QFile::remove(folder_->filePath("a.features/audio/coach02_01.npy")));
        const Dataset dataset = loadDataset({study_, {"audio"}});
        QCOMPARE(testing::faultOf(dataset), "");
        DROLL_CONTAINS(dataset.warnings.back().cause, "coach02_01");

        QVERIFY(QFile::copy(study_, folder_->filePath("b.droll")));
        DROLL_CONTAINS(errorOf([&] { (void)loadDataset({folder_->filePath("b.droll"), {"audio"}}); }), "b.features");
    }

    void unlabelledWindowsAreThoseOfTheGoldStandard() {
        const Dataset labelled = loadDataset({study_, {"audio"}});
        const Dataset bare = loadUnlabelledDataset({study_, {"audio"}});
        QCOMPARE(testing::faultOf(bare), "");
        QVERIFY(std::ranges::equal(bare.windows, labelled.windows, {}, &Dataset::Window::time, &Dataset::Window::time));
        QVERIFY(std::ranges::all_of(bare.labels, [](float label) { return std::isnan(label); }));
    }

    void oneVideoInMemory() {
        const std::vector<FeatureKind> kinds{{"x", 1}};
        const std::vector<FeatureMatrix> rows{{{0, 1, 2, 3, 4, 5, 6}, 1}};
        const Dataset whole = datasetOfVideo({"v"}, {}, kinds, rows, "humor");
        QCOMPARE(testing::faultOf(whole), "");
        QCOMPARE(whole.windows.size(), 4);
        QCOMPARE(whole.windows[3].time, TimeRange({3s, 3500ms}));
        const Dataset clipped = datasetOfVideo({.name = "v", .clips = {{1s, 2s}}}, {}, kinds, rows, "humor");
        QCOMPARE(clipped.clips[0].features[0].row(0)[0], 2);
        const Dataset traits = datasetOfVideo({"v"}, {}, kinds, rows, "perception");
        QCOMPARE(testing::faultOf(traits), "");
        QCOMPARE(traits.windows.size(), 1);
    }
};

DROLL_TEST(LoadDatasetTest);

} // namespace droll

#include "load_dataset_test.moc"
