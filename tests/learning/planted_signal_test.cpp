#include "tests/learning/small_runs.h"

namespace droll {
using namespace testing;

/// Models find what was planted in simulated features for subjects that they have not seen, and nothing where the
/// features have nothing to do with the labels.
class PlantedSignalTest : public QObject {
    Q_OBJECT

    QTemporaryDir dir_;
    QString planted_;
    QString shuffled_;

    /// Devel and test hold two fifths of the windows, and without patience neither has had any say.
    static double heldOutScore(const QString& source, const RunSettings& settings) {
        const VariantResult whole = SmallRun(source, settings).finish().result.variants.front();
        return (whole.partitions.at("devel").pooled + whole.partitions.at("test").pooled) / 2;
    }

    static void requireFusionWins(const RunResult& result) {
        QCOMPARE(result.variants.size(), 7);
        QCOMPARE(result.variants.front().name, "audio + text + video");
        for (const VariantResult& single : std::span(result.variants).subspan(1, 3)) {
            QCOMPARE(single.features.size(), 1);
            QVERIFY2(single.scores.mean > 0.6, qPrintable(QString::number(single.scores.mean)));
            QVERIFY2(result.scores().mean > single.scores.mean + 0.01,
                     qPrintable(QString("%1 against %2").arg(result.scores().mean).arg(single.scores.mean)));
        }
    }

private slots:
    void initTestCase() {
        planted_ = writePassauPackage(dir_.filePath("planted"), {.clips = 10});
        shuffled_ = writePassauPackage(dir_.filePath("shuffled"), {.clips = 14, .shuffled = true});
    }

    void eachModelLearnsTheSignalAndNothingElse_data() {
        QTest::addColumn<QString>("model");
        for (const ModelInfo& model : modelCatalogue()) {
            QTest::newRow(qPrintable(model.name)) << model.name;
        }
    }
    void eachModelLearnsTheSignalAndNothingElse() {
        QFETCH(QString, model);
        RunSettings settings = smallSettings(model, {{"task", modelInfo(model).tasks.front()}});
        if (model != "svm") {
            settings.values["patience"] = {0};
            settings.values["epochs"] = {model == "hmf-md" ? 1.0 : 3.0};
        }
        const double found = heldOutScore(planted_, settings);
        QVERIFY2(found > 0.72, qPrintable(QString::number(found)));
        DROLL_NEAR(heldOutScore(shuffled_, settings), 0.5, 0.1);
    }

    void lateFusionBeatsEachModality_data() {
        QTest::addColumn<QString>("task");
        for (const char* task : {"humor", "sentiment", "direction"}) {
            QTest::newRow(task) << task;
        }
    }
    void lateFusionBeatsEachModality() {
        QFETCH(QString, task);
        requireFusionWins(
            SmallRun(planted_, smallSettings("late-fusion", {{"protocol", "loso"}, {"task", task}})).finish().result);
    }

    void aMultimodalNetworkBeatsEachModality() {
        const double fused = heldOutScore(planted_, smallSettings("vfmm", {{"patience", 0}, {"epochs", 6}}));
        for (const QString& set : simulatedSets()) {
            QVERIFY(fused > heldOutScore(planted_, smallSettings("gru", {{"patience", 0}, {"features", set}})));
        }
    }

    void aNetworkLearnsDirectionFromHumorousWindowsAlone() {
        const double found = heldOutScore(planted_, smallSettings("vfmm", {{"task", "direction"}, {"patience", 0}}));
        QVERIFY2(found > 0.72, qPrintable(QString::number(found)));
    }

    void eachTraitGetsAModel() {
        const RunSettings settings =
            smallSettings("muse-gru", {{"task", "perception"}, {"epochs", 8}, {"patience", 0}, {"batch", 12}});
        Simulation simulation{.subjects = 60, .frames = 6};
        const SmallRun traits(writeMusePerceptionPackage(dir_.filePath("traits"), simulation), settings);
        const RunScores scores = traits.finish().result.scores();
        QCOMPARE(traits.run.foldJobs(), 16);
        QCOMPARE(scores.traits.size(), 16);
        QCOMPARE(scores.traits.front().name, "aggressive");
        QVERIFY2(scores.mean > 0.35, qPrintable(QString::number(scores.mean)));
        simulation.shuffled = true;
        DROLL_NEAR(heldOutScore(writeMusePerceptionPackage(dir_.filePath("no-traits"), simulation), settings), 0, 0.2);
    }
};

DROLL_TEST(PlantedSignalTest);

} // namespace droll

#include "planted_signal_test.moc"
