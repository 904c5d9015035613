#include "core/datasets/feature_store.h"
#include "core/formats/npy.h"
#include "tests/datasets/datasets.h"
#include "tests/support/testing.h"

#include <QDirIterator>

namespace droll {

using namespace std::chrono_literals;
using testing::errorOf;
using testing::textOf;

class FeatureStoreTest : public QObject {
    Q_OBJECT

    static constexpr float none = std::numeric_limits<float>::quiet_NaN();
    const FeatureKind kind_{"smile", 2, {"left", "right"}, {{"window", 2}}};
    const FeatureMatrix rows_{{1, 2, none, none, 5, none, 7, 8}, 2};
    std::optional<QTemporaryDir> folder_;

    [[nodiscard]] FeatureStore store() const { return FeatureStore(folder_->filePath("my.study.droll")); }
    [[nodiscard]] QString stored(const FeatureSource& source) const {
        const std::optional<FeatureStore::Rows> rows = store().read(store().requireKind(kind_.name), source);
        return rows ? textOf(rows->matrix) : "none";
    }
    [[nodiscard]] QStringList files() const {
        QStringList all;
        for (QDirIterator file(folder_->path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             file.hasNext();) {
            all.append(file.next().mid(folder_->path().size() + 1));
        }
        all.sort();
        return all;
    }

private slots:
    void init() { folder_.emplace(); }

    void rowsComeBackAndArePlainNpy() {
        store().put(kind_, {"a_1"}, rows_);
        QCOMPARE(stored({"a_1"}), "1 2; – –; 5 –; 7 8");
        QVERIFY(store().kinds() == std::vector{kind_});
        QCOMPARE(files(), QStringList({"my.study.features/smile/a_1.npy", "my.study.features/smile/set.json"}));
        const QByteArray bytes = testing::readFile(folder_->filePath(files()[0]));
        QCOMPARE(textOf({npyValues(npyArrayIn(bytes, {}), {}), 2}), textOf(rows_));
    }

    void anyNameStaysInsideAndApart() {
        const QStringList names{
            "a", "A", "../a", "%2E.%2Fa", "con", "set.json", "ä\n", QString(400, u'字'), QString(401, u'字')};
        for (float value = 0; const QString& name : names) {
            store().put({name, 1}, {name}, {{value++}, 1});
        }
        for (float value = 0; const QString& name : names) {
            QCOMPARE(store().read(store().requireKind(name), {name})->matrix.row(0)[0], value++);
        }
        QStringList folded = files().join('|').toLower().split('|').filter("my.study.features/");
        folded.removeDuplicates();
        QCOMPARE(folded.size(), 2 * names.size());
        QCOMPARE(std::ssize(store().kinds()), names.size());
        QVERIFY(
            QDir::cleanPath(store().sidePath("faces", "../../x", ".json")).startsWith(store().folder() + "/_faces/"));
    }

    void whatChangedIsNoticed() {
        const FeatureSource source{"a", {}, "media", "transcript"};
        store().put(kind_, source, rows_);
        QVERIFY(store().isCurrent(kind_, source));
        QVERIFY(!store().isCurrent(kind_, {"b", {}, "media", "transcript"}));
        QVERIFY(!store().isCurrent(kind_, {"a", FrameRate(1), "media", "transcript"}));
        QVERIFY(!store().isCurrent(kind_, {"a", {}, "media", "corrected"}));
        QCOMPARE(stored({"a", {}, "other media"}), "none");
        FeatureKind other = kind_;
        other.extraction["window"] = 3;
        QVERIFY(!store().isCurrent(other, source));
        store().put(other, {"b"}, rows_);
        QCOMPARE(stored(source), "none");
        QVERIFY(!store().isCurrent(kind_, source));
    }

    void anotherFrameRateIsRebinned() {
        store().put(kind_, {"a"}, rows_);
        QCOMPARE(stored({"a", FrameRate(1)}), "1 2; 6 8");
        QCOMPARE(stored({"a", FrameRate(4)}), "1 2; 1 2; – –; – –; 5 –; 5 –; 7 8; 7 8");
    }

    void aFileCutAnywhereIsNeverUsed() {
        store().put(kind_, {"a"}, rows_);
        QFile file(folder_->filePath(files()[0]));
        for (qint64 size = file.size() - 1; size >= 0; --size) {
            QVERIFY(file.resize(size));
            QVERIFY(!store().read(kind_, {"a"}));
        }
    }

    void nothingCountsBeforeTheCommit() {
        store().put(kind_, {"a"}, rows_);
        const QStringList before = files();
        const FeatureMatrix held = store().read(kind_, {"a"})->matrix;
        for (const bool finished : {false, true}) {
            FeatureWriter writer(store(), kind_, {"a"});
            writer.appendMissing(3);
            DROLL_CONTAINS(errorOf([&] { writer.append(std::vector{1.0F, HUGE_VALF}); }), "infinite value at 00:01.5");
            if (finished) {
                writer.finish();
            }
            QCOMPARE(stored({"a"}), textOf(rows_));
        }
        QCOMPARE(files(), before);
        store().put(kind_, {"a"}, {{0, 0}, 2});
        QCOMPARE(stored({"a"}), "0 0");
        QCOMPARE(textOf(held), textOf(rows_));
    }

    void listsCoverageOfClipsAndRemoves() {
        Study study;
        study.videos = {{.name = "a", .duration = 60s, .clips = {{0s, 2s}}},
                        {.name = "b", .duration = 1s, .fingerprint = "new"},
                        {.name = "c", .duration = 2s}};
        store().put(kind_, {"a"}, rows_);
        store().put(kind_, {"b", {}, "old"}, rows_);
        const FeatureSetState state = store().list(study).at(0);
        QCOMPARE(state.videos + state.stale + state.lacking, QStringList({"a", "b", "c"}));
        QCOMPARE(state.stale, QStringList("b"));
        QCOMPARE(state.coverage, 0.3);
        QCOMPARE(state.originName(), "extracted");
        store().remove("smile");
        QCOMPARE(files(), QStringList());
        DROLL_CONTAINS(errorOf([&] { store().remove(".."); }), "no feature set");
    }
};

DROLL_TEST(FeatureStoreTest);

} // namespace droll

#include "feature_store_test.moc"
