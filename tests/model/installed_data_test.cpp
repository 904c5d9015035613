#include "core/model/installed_data.h"
#include "tests/support/testing.h"

namespace droll {

class InstalledDataTest : public QObject {
    Q_OBJECT

private slots:
    void theUsersCopyComesBeforeTheSystemsAndTheBuilds() {
        const QTemporaryDir folder;
        qputenv("XDG_DATA_HOME", QFile::encodeName(folder.filePath("user")));
        qputenv("XDG_DATA_DIRS", QFile::encodeName(folder.filePath("system")));
        QCOMPARE(installedData("words/list", "built"), QString("built"));
        const QString system = testing::writeFile(folder.filePath("system/words/list"), "a");
        QCOMPARE(installedData("words/list", "built"), system);
        const QString user = testing::writeFile(folder.filePath("user/words/list"), "b");
        QCOMPARE(installedData("words/list", "built"), user);
    }
};

DROLL_TEST(InstalledDataTest);

} // namespace droll

#include "installed_data_test.moc"
