// The main of every test program: `FOLDER_tests NAME_test [Qt Test's own arguments]`.
#include "tests/support/testing.h"

#include <QApplication>
#include <QSettings>

#include <map>

namespace droll::testing {
namespace {

constexpr int skippedExitCode = 77;
bool anySkipped = false;

auto& registry() {
    static std::map<QString, std::unique_ptr<QObject> (*)()> tests;
    return tests;
}

} // namespace

bool registerTest(const char* file, std::unique_ptr<QObject> (*make)()) {
    return registry().emplace(QString(file).section('/', -1).section('.', 0, 0), make).second;
}

void noteSkip() {
    anySkipped = true;
}

} // namespace droll::testing

int main(int argc, char** argv) {
    using namespace droll::testing;
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    qputenv("SDL_VIDEODRIVER", "dummy");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    // No test reads or writes the settings of whoever runs it.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"}) {
        qputenv(variable, home.path().toUtf8());
    }
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("droll-tests");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());

    QStringList arguments = QApplication::arguments();
    const auto test = registry().find(arguments.value(1));
    if (test == registry().end()) {
        for (const auto& [name, make] : registry()) {
            qInfo("usage: %s %s", qPrintable(arguments[0]), qPrintable(name));
        }
        return 2;
    }
    arguments.removeAt(1);
    if (QTest::qExec(test->second().get(), arguments) != 0) {
        return 1;
    }
    return anySkipped ? skippedExitCode : 0;
}
