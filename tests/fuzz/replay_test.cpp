#include "tests/fuzz/targets.h"
#include "tests/support/testing.h"

#include <QDir>

namespace droll {

/// Runs the fuzzers' seeds and their past findings. An input must be refused if its name says so, and else accepted, so
/// that a seed which no longer gets past a parser's first check is noticed.
class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    void inputsAreAcceptedOrRefused_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("path");
        for (const auto& [name, target] : fuzz::targets()) {
            const QFileInfoList files =
                QDir(testing::sourcePath("tests/fuzz/inputs/" + name)).entryInfoList(QDir::Files);
            QVERIFY2(!files.isEmpty(), qPrintable(name));
            for (const QFileInfo& file : files) {
                QTest::newRow(qPrintable(name + '/' + file.fileName())) << name << file.filePath();
            }
        }
    }

    void inputsAreAcceptedOrRefused() {
        QFETCH(QString, target);
        QFETCH(QString, path);
        try {
            QCOMPARE(fuzz::targets().at(target)(testing::readFile(path)),
                     !QFileInfo(path).fileName().startsWith("refused-"));
        } catch (const std::exception& finding) {
            QFAIL(finding.what());
        }
    }
};

DROLL_TEST(ReplayTest);

} // namespace droll

#include "replay_test.moc"
