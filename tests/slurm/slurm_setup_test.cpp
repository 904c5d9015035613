#include "core/slurm/sweep.h"
#include "tests/support/simulated_package.h"
#include "tests/support/testing.h"

#include <QScopeGuard>

#include <filesystem>

namespace droll {

using namespace testing;

/// What needs no cluster.
class SlurmSetupTest : public QObject {
    Q_OBJECT

    static QByteArray bytesOf(std::span<const float> values) {
        return {reinterpret_cast<const char*>(values.data()), static_cast<qsizetype>(values.size_bytes())};
    }

private slots:
    void indicesBecomeRanges() { QCOMPARE(slurmIndexList({0, 1, 2, 4, 6, 7}), "0-2,4,6-7"); }

    void frozenDataAreTheSameAndShareTheirSpace() {
        const QTemporaryDir folder;
        RunRequest request{writeSimulatedStudy(folder.filePath("s.droll")), {"late-fusion", {"audio", "video"}}};
        Dataset dataset = loadDataset(request.data());
        dataset.clips[1].features[0] = dataset.clips[1].features[0].slice(0, 0);
        dataset.clips[2].features[1] = dataset.clips[2].features[1].slice(0, 3);
        const TrainingRun run = planRun(request, dataset);
        request.settings.values["seeds"] = {2};
        const TrainingRun other = planRun(request, dataset);
        DataFreezer freezer;
        freezer.freeze(run, dataset);
        freezer.freeze(other, dataset);
        const QString features = other.folder + "/slurm/data/features-1.npy";
        QCOMPARE(std::filesystem::hard_link_count(features.toStdString()), 2U);
        removeFrozenData(run);
        QVERIFY(!frozenDataOf(run));

        const Dataset frozen = frozenDataOf(other).value();
        QCOMPARE(frozen.modalities, dataset.modalities);
        QCOMPARE(bytesOf(frozen.labels), bytesOf(dataset.labels));
        QVERIFY(std::ranges::equal(frozen.subjects, dataset.subjects, [](const auto& a, const auto& b) {
            return a.name == b.name && a.partition == b.partition;
        }));
        QVERIFY(std::ranges::equal(frozen.windows, dataset.windows, [](const auto& a, const auto& b) {
            return a.clip == b.clip && a.frames == b.frames && a.time == b.time;
        }));
        const auto partsOf = [](const Dataset::Clip& clip) {
            return std::tuple(clip.subject, clip.name, clip.video, clip.time, clip.frames, clip.windows,
                              bytesOf(clip.features[0].values()), bytesOf(clip.features[1].values()));
        };
        QVERIFY(std::ranges::equal(frozen.clips, dataset.clips, {}, partsOf, partsOf));
        QVERIFY(QFile::resize(features, QFileInfo(features).size() / 2));
        QVERIFY(!frozenDataOf(other));
    }

    void withoutSlurmNothingIsPlanned() {
        const QTemporaryDir folder;
        const QStringList train{"train", writeSimulatedStudy(folder.filePath("s.droll")), "--model=gru",
                                "--features=audio"};
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", folder.path().toUtf8());
        const Outcome outcome = runDroll(train + QStringList{"--slurm"});
        QCOMPARE(outcome.exitCode, 1);
        DROLL_CONTAINS(outcome.err, "sbatch was not found");
        QCOMPARE(runDroll(train + QStringList{"--sbatch=--time=5"}).exitCode, 2);
        DROLL_CONTAINS(runDroll(train + QStringList{"--slurm", "--sbatch", "--time=5 --array=1-9%2"}).err,
                       "--most-jobs");
        QVERIFY(!QFileInfo::exists(folder.filePath("s.runs")));
    }
};

DROLL_TEST(SlurmSetupTest);

} // namespace droll

#include "slurm_setup_test.moc"
