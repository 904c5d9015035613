#include "tests/support/testing.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>

namespace droll {

/// What is particular to one operating system stays in app/commands/system.cpp.
class PortabilityTest : public QObject {
    Q_OBJECT

    static QStringList particularsOf(const QString& code) {
        static const QRegularExpression particular(QStringList{
            R"(\b(Q_OS_\w+|_WIN(32|64)|__(linux|unix|APPLE|GLIBC)__)\b)",
            R"(#\s*include\s*<((sys|linux|mach|arpa|netinet|X11)/\w+|unistd|fcntl|dirent|dlfcn|pthread|poll|pwd|sched)\.h>)",
            R"(#\s*include\s*<(spawn|strings|termios|malloc|alloca|endian|execinfo|io|direct|process|(qt_)?windows)\.h>)",
            R"(\x22(/(usr|etc|proc|sys|dev|tmp|var|home|opt|bin)[/\x22]|[A-Z]:(/|\\\\)))",
            // These compile on Linux without a header of the system.
            R"((?<![\w.>])(fork|popen|getpid|setenv|strcasecmp|strdup|usleep|fileno|mkstemp|realpath|posix_\w+)\()",
            R"(\b(M_PI\w*|ssize_t|__int128|__attribute__|__builtin_\w+)\b)"}
                                                       .join('|'));
        QStringList found;
        for (const QRegularExpressionMatch& match : particular.globalMatch(code)) {
            found.append(match.captured());
        }
        return found;
    }

private slots:
    void theRuleRefusesWhatItShould() {
        for (const char* code : {"#ifdef Q_OS_UNIX", "#if defined(_WIN32)", "#include <unistd.h>",
                                 "#include <sys/mman.h>", "QFile(\"/usr/share/x\")", "::getpid()", "2 * M_PI"}) {
            QVERIFY2(!particularsOf(code).isEmpty(), code);
        }
        QCOMPARE(particularsOf("#include <zlib.h>\nfolder + \"/binary\"; path.fork(); qsizetype size;"), QStringList());
    }

    void onlyOneFileKnowsTheSystem() {
        QStringList files;
        QStringList faults;
        for (const char* top : {"app", "core", "ui"}) {
            for (QDirIterator file(testing::sourcePath(top), {"*.h", "*.cpp"}, QDir::Files,
                                   QDirIterator::Subdirectories);
                 file.hasNext();) {
                const QString path = QDir(testing::sourcePath(".")).relativeFilePath(file.next());
                if (const QStringList found = particularsOf(QString::fromUtf8(testing::readFile(file.filePath())));
                    !found.isEmpty()) {
                    files.append(path);
                    faults.append(path + ": " + found.join(", "));
                }
            }
        }
        QVERIFY2(files == QStringList{"app/commands/system.cpp"}, qPrintable(faults.join('\n')));
    }
};

DROLL_TEST(PortabilityTest);

} // namespace droll

#include "portability_test.moc"
