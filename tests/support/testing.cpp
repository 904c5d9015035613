#include "tests/support/testing.h"

#include <QProcess>

namespace droll::testing {

QString sourcePath(const QString& relative) {
    return QDir(DROLL_SOURCE_DIR).filePath(relative);
}

QString sharedPath(const QString& relative) {
    return QDir::cleanPath(sourcePath("../shared/" + relative));
}

QString writeFile(const QString& path, const QByteArray& bytes) {
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        qFatal("Cannot write %s", qPrintable(path));
    }
    return path;
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("Cannot read %s", qPrintable(path));
    }
    return file.readAll();
}

QString errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.problem().text();
    }
    return {};
}

bool near(double actual, double expected, double tolerance) {
    return isMissing(expected) ? isMissing(actual) : std::abs(actual - expected) <= tolerance;
}

Outcome runProgram(const QString& program, const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(variable);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

Outcome runDroll(const QStringList& arguments) {
    return runProgram(QCoreApplication::applicationDirPath() + "/droll", arguments);
}

} // namespace droll::testing
