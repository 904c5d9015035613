#include "tests/support/testing.h"

#include <QCoreApplication>
#include <QStandardPaths>

namespace droll {

/// Heavy libraries slow a program's start, and LibTorch must stay out of the process that records.
class LibrariesTest : public QObject {
    Q_OBJECT

private slots:
    void eachProgramLoadsOnlyWhatItNeeds() {
        const QString ldd = QStandardPaths::findExecutable("ldd");
        DROLL_SKIP_UNLESS(!ldd.isEmpty(), "this system has no ldd");
        const auto librariesOf = [&](const QString& program) {
            return testing::runProgram(ldd, {QCoreApplication::applicationDirPath() + '/' + program}).out;
        };
        const QString commandLine = librariesOf("droll");
        DROLL_CONTAINS(commandLine, "libsqlite3");
        for (const char* library : {"libavformat", "libQt6Gui", "libSDL2", "libtorch"}) {
            QVERIFY2(!commandLine.contains(library), library);
        }
        const QString window = librariesOf("droll-gui");
        DROLL_CONTAINS(window, "libavformat");
        QVERIFY(!window.contains("libtorch") && !window.contains("libdlib"));
    }
};

DROLL_TEST(LibrariesTest);

} // namespace droll

#include "libraries_test.moc"
