#include "core/datasets/load_dataset.h"
#include "tests/cli/cli.h"
#include "tests/tables/saved_forms.h"

namespace droll {

using namespace testing;

/// What spreadsheets do to the files around a table, and to their names.
class SavedFilesTest : public QObject {
    Q_OBJECT

private slots:
    void aPackageMayBeSavedAsWorkbooks() {
        const QTemporaryDir folder;
        const auto add = [&](const QString& name, const QString& cells) {
            return writeFile(folder.filePath(name), savedIn({cells}, {"xlsx", "sheets of notes"}));
        };
        add("p/labels/Gold_Standard.xlsx",
            "file|segment|start|end|humor|sentiment|direction\na_1|a_1_0_1000|500|1000|1|0.5|0.5");
        add("p/metadata/partition.xlsx", "Id|Partition\na|test");
        add("p/features/f/a/a_1_0_1000.xlsx", "timestamp|segment_id|f\n0|a_1_0_1000|0.25\n500|a_1_0_1000|2");
        for (const char* stray :
             {"p/labels/~$Gold_Standard.xlsx", "p/metadata/._partition.xlsx", "p/features/f/a/~$a_1_0_1000.xlsx"}) {
            writeFile(folder.filePath(stray), QByteArray(165, '\x05'));
        }
        const DatasetRequest request{.source = folder.filePath("p"), .features = {"f"}, .useCache = false};
        const Dataset dataset = loadDataset(request);
        QCOMPARE(dataset.subjects.at(0).partition, Dataset::Partition::Test);
        QCOMPARE(dataset.clips.at(0).features.at(0).row(1)[0], 2.F);
        drollText({"new", folder.filePath("s.droll")});
        DROLL_CONTAINS(drollText({"import", folder.filePath("s.droll"), request.source}),
                       "Labelled windows: 1 (passau)");

        writeFile(folder.filePath("p/metadata/partition.csv"), "Id,Partition\na,train\n");
        DROLL_CONTAINS(errorOf([&] { (void)loadDataset(request); }), "also there as partition.xlsx");
    }

    void aLockFileMayBeNamedBesideItsWorkbook() {
        const QTemporaryDir folder;
        const QString study = folder.filePath("s.droll");
        const QString table = writeFile(folder.filePath("r/v.xlsx"), savedIn({"time|x|y\n0|1|1\n0.5|0|1"}, {"xlsx"}));
        const QString lock = writeFile(folder.filePath("r/~$v.xlsx"), QByteArray(165, '\x05'));
        drollText({"new", study});
        DROLL_CONTAINS(drollText({"import", study, table, lock}), "lock file");
        DROLL_CONTAINS(drollText({"import", study, table, lock, "--features", "f"}), "Skipped files");
        DROLL_CONTAINS(runDroll({"import", study, lock}).err, "lock file");
    }
};

DROLL_TEST(SavedFilesTest);

} // namespace droll

#include "saved_files_test.moc"
