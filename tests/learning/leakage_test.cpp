#include "core/runs/folds.h"
#include "tests/learning/small_runs.h"

#include <QJsonArray>

#include <set>

namespace droll {
using namespace testing;

/// A job's weights file holds its scalers, its stopping point, its chosen settings and every weight, so comparing its
/// bytes shows any way in which a subject can reach them.
class LeakageTest : public QObject {
    Q_OBJECT

    QTemporaryDir dir_;
    QString package_;

    /// Other features, other labels, and fewer of both.
    static Dataset withAnotherSubject(Dataset dataset, const QString& name) {
        for (std::size_t index = 0; index < dataset.clips.size(); ++index) {
            Dataset::Clip& clip = dataset.clips[index];
            if (dataset.subjects[clip.subject].name == name) {
                changeFeatures(clip, [](float value) { return 7 - 3 * value; });
                clip.features.front() = clip.features.front().slice(0, clip.frames / 2);
                for (std::size_t window = clip.windows.first; window < clip.windows.end(); ++window) {
                    dataset.labels[window] = index % 3 == 0 ? NAN : 1 - dataset.labels[window];
                }
            }
        }
        return dataset;
    }

    static QByteArray learnedBytes(const Dataset& dataset, const RunSettings& settings) {
        const SmallRun small(dataset, settings);
        runJobs(small.run, small.dataset, {0});
        return readFile(small.run.jobPath(0) + ".weights");
    }

private slots:
    void initTestCase() { package_ = writePassauPackage(dir_.filePath("package"), {.clips = 6, .frames = 24}); }

    void aHeldOutSubjectChangesNothingThatIsLearned_data() {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QJsonObject>("changes");
        const QJsonArray rates{0.001, 0.02};
        QTest::newRow("stopping") << "gru" << QJsonObject{{"protocol", "loso"}, {"patience", 1}};
        QTest::newRow("grid") << "gru" << QJsonObject{{"protocol", "loso"}, {"learning-rate", rates}};
        QTest::newRow("grid without patience")
            << "muse-gru" << QJsonObject{{"protocol", "loso"}, {"learning-rate", rates}, {"patience", 0}};
        QTest::newRow("partition") << "gru" << QJsonObject{{"learning-rate", rates}};
        QTest::newRow("svm") << "svm" << QJsonObject{{"protocol", "loso"}, {"task", "sentiment"}};
        QTest::newRow("fusion weights") << "late-fusion" << QJsonObject{{"protocol", "loso"}, {"epochs", 2}};
        QTest::newRow("batch norm") << "lmf" << QJsonObject{{"protocol", "loso"}, {"epochs", 2}};
        QTest::newRow("clips") << "vfmm" << QJsonObject{{"protocol", "loso"}, {"epochs", 2}};
        QTest::newRow("stages") << "hmf-md" << QJsonObject{{"protocol", "loso"}, {"epochs", 1}};
    }
    void aHeldOutSubjectChangesNothingThatIsLearned() {
        QFETCH(QString, model);
        QFETCH(QJsonObject, changes);
        const RunSettings settings = smallSettings(model, changes);
        const Dataset dataset = loadFor(package_, settings);
        const QByteArray learned = learnedBytes(dataset, settings);
        const QString heldOut = settings.protocol == "loso" ? "coach01" : "coach05";
        QVERIFY(learnedBytes(withAnotherSubject(dataset, heldOut), settings) == learned);
        QVERIFY(learnedBytes(withAnotherSubject(dataset, "coach02"), settings) != learned);
    }

    void heldOutLabelsDoNotChangeTheirOwnPredictions() {
        const RunSettings settings = smallSettings("late-fusion", {{"protocol", "loso"}, {"task", "sentiment"}});
        Dataset dataset = loadFor(package_, settings);
        const Series before = SmallRun(dataset, settings).finish().predictions.front();
        const std::size_t own = windowsOfClips(dataset, predictedClips(dataset, {.fold = "coach01"})).size();
        std::fill_n(dataset.labels.begin(), own, 1.0F);
        const Series after = SmallRun(dataset, settings).finish().predictions.front();
        QVERIFY(std::equal(before.begin(), before.begin() + own, after.begin()));
        QVERIFY(!sameValues(before, after));
    }

    void validationIsAFifthOfTheOthersClipsOfEachKind() {
        Dataset dataset = loadFor(package_, smallSettings("gru"));
        std::ranges::fill(dataset.labels, 0.0F);
        for (std::size_t clip = 20; clip < 30; ++clip) {
            dataset.labels[dataset.clips[clip].windows.first] = 1;
        }
        std::set<Indices> draws;
        for (int seed = 1; seed <= 5; ++seed) {
            const ClipSplit split = splitClips(dataset, {RunJob::Kind::Subject, "coach01", seed});
            QCOMPARE(split.whole.size(), 24);
            QCOMPARE(split.whole.front(), 6);
            QCOMPARE(std::ranges::count_if(split.validation, [](std::size_t clip) { return clip >= 20; }), 2);
            QCOMPARE(split.validation.size(), 5);
            Indices both;
            std::ranges::merge(split.training, split.validation, std::back_inserter(both));
            QCOMPARE(both, split.whole);
            draws.insert(split.validation);
        }
        QVERIFY(draws.size() > 1);
    }

    void innerFoldsKeepASubjectTogether() {
        const Dataset dataset = loadFor(package_, smallSettings("gru"));
        const std::vector<Indices> folds = innerFolds(dataset, splitClips(dataset, {.fold = "coach01"}).whole, 3, 1);
        std::map<std::size_t, std::set<std::size_t>> foldsBySubject;
        for (std::size_t fold = 0; fold < folds.size(); ++fold) {
            for (const std::size_t clip : folds[fold]) {
                foldsBySubject[dataset.clips[clip].subject].insert(fold);
            }
        }
        QCOMPARE(folds.size(), 3);
        QCOMPARE(foldsBySubject.size(), 4);
        QVERIFY(std::ranges::all_of(foldsBySubject, [](const auto& subject) { return subject.second.size() == 1; }));
    }
};

DROLL_TEST(LeakageTest);

} // namespace droll

#include "leakage_test.moc"
