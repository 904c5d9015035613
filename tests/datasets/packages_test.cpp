#include "core/datasets/load_dataset.h"
#include "core/datasets/package_features.h"
#include "core/tasks/import_ratings.h"
#include "tests/datasets/datasets.h"
#include "tests/support/simulated_package.h"
#include "tests/support/testing.h"

#include <future>

namespace droll {

using namespace std::chrono_literals;
using testing::errorOf;
using testing::textOf;

class PackagesTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    const QString file_ = "feature_segments/f/b/b_1_9000_12000.csv";

    void write(const QString& path, const QByteArray& bytes) const {
        testing::writeFile(folder_->filePath("muse/" + path), bytes);
    }
    void writeRows(const QByteArray& rows) const { write(file_, "timestamp,segment_id,x,y\n" + rows); }
    [[nodiscard]] Dataset load(bool useCache = false) const {
        return loadDataset({folder_->filePath("muse"), {"f"}, {}, useCache});
    }
    [[nodiscard]] QString refusal() const {
        return errorOf([&] { (void)load(); });
    }
    /// Loads until the files are old enough for it.
    [[nodiscard]] QStringList cached() const {
        (void)load(true);
        return QDir(featureCacheFolder()).entryList(QDir::Files | QDir::Hidden);
    }

private slots:
    void init() {
        folder_.emplace();
        qputenv("XDG_CACHE_HOME", folder_->filePath("cache").toUtf8());
        const QByteArray labels = "timestamp_start,timestamp_end,segment_id,humor\n";
        write("metadata/partition.csv", "Id,Language,Partition\nb,de,train\nnobody,de,devel\na,en,test\n");
        write("label_segments/a/a_1_0_1000.csv", labels + "0,2000,a_1_0_1000,NaN\n");
        write("label_segments/b/b_1_9000_12000.csv", labels + "0,2000,b_1_9000_12000,1\n1000,3000,b_1_9000_12000,0\n");
        write("label_segments/b/b_1_20000_21000.csv", labels + "0,1000,b_1_20000_21000,0\n");
        write("feature_segments/f/a/a_1_0_1000.csv", "timestamp,segment_id,x,y\n0,a_1_0_1000,8,9\n");
        write("feature_segments/f/a/a_2_0_1000.csv", "timestamp,segment_id,x,y\n");
        writeRows("0,b_1_9000_12000,1,2\n1000,b_1_9000_12000,3,\n");
    }

    void museIsInTheOrderOfASubmission() {
        const Dataset dataset = load();
        QCOMPARE(testing::faultOf(dataset), "");
        QCOMPARE(dataset.subjects.size(), 2);
        QVERIFY(dataset.subjects[0].name == "b" && dataset.subjects[1].partition == Dataset::Partition::Test);
        QCOMPARE(dataset.clips[0].name, "b_1_20000_21000");
        QCOMPARE(textOf(dataset.clips[1].features[0]), "1 2; – –; 3 –");
        QCOMPARE(dataset.windows[2].time, TimeRange({10s, 12s}));
        QCOMPARE(dataset.windows[2].frames, Stretch({2, 4}));
        QCOMPARE(dataset.windows[3].time, TimeRange({0s, 2s}));
        QCOMPARE(textOf({dataset.labels, 4}), "0 1 0 –");
        DROLL_CONTAINS(dataset.warnings.at(0).cause, "no feature file: b_1_20000_21000");
    }

    void partitionsAreReadByNameOrElseByPlace() {
        const QByteArray fingerprint = load().fingerprint;
        for (const char* table : {"Partition;Language;ID\ntrain;de;b\nTest;en;a\n", "b,de,train\na,en,test\n",
                                  "Partition\n,Id,Partition,Note\n0,b,train,moved from test\n1,a,test,\n",
                                  "person,partition,earlier\nb,train,test\na,test,train\n"}) {
            write("metadata/partition.csv", table);
            QCOMPARE(load().fingerprint, fingerprint);
        }
        write("metadata/partition.csv", "Id,Partition\nb,trian\na,test\n");
        DROLL_CONTAINS(refusal(), "partition.csv, line 2: The row's partition is not");
    }

    void badFeaturesAreNamedWithFileAndLine_data() {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<QString>("message");
        QTest::newRow("infinite") << QByteArray("0,b,1,2\n500,b,1,-inf\n")
                                  << "line 3: The value in column 4 is infinite";
        QTest::newRow("too large") << QByteArray("0,b,1e39,2\n") << "line 2: The value in column 3 is infinite";
        QTest::newRow("cut") << QByteArray("0,b,1,2\n500,b,1") << "line 3: The row is cut short";
        QTest::newRow("video time") << QByteArray("9000,b,1,2\n") << "line 2: The row is stamped 00:09";
        QTest::newRow("seconds") << QByteArray("0,b,1,2\n0.5,b,1,2\n") << "line 3: An earlier row lies in the same";
        QTest::newRow("other clip") << QByteArray("0,b_1_0_3000,1,2\n") << "line 2: The row belongs to the clip";
    }
    void badFeaturesAreNamedWithFileAndLine() {
        QFETCH(QByteArray, rows);
        QFETCH(QString, message);
        writeRows(rows);
        DROLL_CONTAINS(refusal(), file_ + ", " + message);
    }

    void featuresMustFitEachOtherAndTheLabels() {
        write(file_, "timestamp,segment_id,y,x\n0,b,1,2\n");
        DROLL_CONTAINS(refusal(), file_ + ", line 1: The column “y”");
        writeRows("");
        write("feature_segments/f/a/a_1_0_1000.csv", "timestamp,segment_id,x\n0,a,1\n");
        DROLL_CONTAINS(refusal(), "a_1_0_1000.csv, line 1: The features are 1 wide here, but 2");
        write("feature_segments/g/c/c_1_0_1000.csv", "timestamp,segment_id,x\n0,c,1\n");
        DROLL_CONTAINS(errorOf([&] {
                           (void)loadDataset({folder_->filePath("muse"), {"g"}});
                       }),
                       "do not match the labels");
        DROLL_CONTAINS(errorOf([&] {
                           (void)loadDataset({folder_->filePath("muse"), {"../f"}});
                       }),
                       "Choose from: f, g.");
        DROLL_CONTAINS(errorOf([&] {
                           (void)loadDataset({folder_->filePath("muse"), {}, "sentiment"});
                       }),
                       "no labels for");
    }

    void theCacheIsUsedAndNeverStale() {
        const QByteArray fingerprint = load().fingerprint;
        QVERIFY(!QFileInfo::exists(featureCacheFolder()));
        QTRY_COMPARE(cached().size(), 1);
        int steps = 0;
        const Dataset warm =
            loadDataset({folder_->filePath("muse"), {"f"}}, {{}, [&](const QString&, double) { ++steps; }});
        QCOMPARE(steps, 0);
        QCOMPARE(warm.fingerprint, fingerprint);
        QCOMPARE(textOf(warm.clips[1].features[0]), "1 2; – –; 3 –");
        QCOMPARE(warm.modalities[0].columns, QStringList({"x", "y"}));

        // The same size and the same time of modification.
        QFile file(folder_->filePath("muse/" + file_));
        const QDateTime modified = file.fileTime(QFile::FileModificationTime);
        writeRows("0,b_1_9000_12000,7,2\n1000,b_1_9000_12000,3,\n");
        QVERIFY(file.open(QIODevice::ReadOnly) && file.setFileTime(modified, QFile::FileModificationTime));
        QCOMPARE(load(true).clips[1].features[0].row(0)[0], 7);
        QVERIFY(load(true).fingerprint != fingerprint);
        QCOMPARE(cached().size(), 1);
    }

    void aCacheThatIsDamagedSharedOrUnwritableDoesNoHarm() {
        const QByteArray fingerprint = load().fingerprint;
        QTRY_COMPARE(cached().size(), 1);
        QVERIFY(QFile::resize(featureCacheFolder() + '/' + cached()[0], 140));
        auto other = std::async(std::launch::async, [&] { return load(true).fingerprint; });
        QCOMPARE(load(true).fingerprint, fingerprint);
        QCOMPARE(other.get(), fingerprint);
        QCOMPARE(cached().size(), 1);
        qputenv("XDG_CACHE_HOME", folder_->filePath("muse/" + file_).toUtf8());
        QCOMPARE(load(true).fingerprint, fingerprint);
    }

    void passauHasTheWindowsAndFeaturesOfMuse() {
        const testing::Simulation small{.subjects = 3, .clips = 2};
        const Dataset muse = loadDataset({testing::writeMuseHumorPackage(folder_->filePath("m"), small), {"text"}});
        const QString passau = testing::writePassauPackage(folder_->filePath("p"), small);
        QCOMPARE(loadDataset({passau, {"text"}}).fingerprint, muse.fingerprint);
        const Dataset signs = loadDataset({passau, {"text"}, "sentiment"});
        QCOMPARE(testing::faultOf(signs), "");
        for (std::size_t window = 0; window < muse.windows.size(); ++window) {
            QCOMPARE(std::isnan(signs.label(window)), muse.label(window) == 0);
        }
    }

    void passausSubjectsAreItsFolders() {
        const QString passau = testing::writePassauPackage(folder_->filePath("p"), {.subjects = 2, .clips = 2});
        QVERIFY(QDir(passau).rename("features/audio/coach01", "features/audio/zebra"));
        const Dataset dataset = loadDataset({passau, {"text"}});
        QCOMPARE(dataset.subjects[dataset.clips.back().subject].name, "zebra");
        QCOMPARE(dataset.clips.back().video, "coach01_02");
        QCOMPARE(previewImport({}, {{passau}}).videos.at(0).subject, "zebra");

        const QString bare = testing::writePassauPackage(folder_->filePath("q"), {.subjects = 1, .clips = 2});
        QVERIFY(QDir(bare + "/features").removeRecursively());
        DROLL_CONTAINS(errorOf([&] { (void)loadDataset({bare, {}}); }), "were guessed");
    }

    void perceptionHasAWindowPerSubject() {
        const QString package = testing::writeMusePerceptionPackage(
            folder_->filePath("p"), {.subjects = 15, .frames = 5, .withholdTest = true});
        const Dataset dataset = loadDataset({package, testing::simulatedSets()});
        QCOMPARE(testing::faultOf(dataset), "");
        QCOMPARE(dataset.task, "perception");
        QCOMPARE(dataset.targets.size(), 16);
        QCOMPARE(dataset.clips[9].name, "10");
        QCOMPARE(dataset.windows[9].frames.count, dataset.clips[9].features[2].rows());
        const QString row = QString::fromUtf8(testing::readFile(package + "/labels.csv")).section('\n', 10, 10);
        DROLL_NEAR(dataset.label(9, 15), row.section(',', -1).toDouble(), 1e-6);
        QVERIFY(std::isnan(dataset.label(14, 0)));
    }
};

DROLL_TEST(PackagesTest);

} // namespace droll

#include "packages_test.moc"
