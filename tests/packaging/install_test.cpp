#include "tests/support/testing.h"

#include <QDir>
#include <QDirIterator>
#include <QMimeDatabase>
#include <QRegularExpression>
#include <QStandardPaths>

namespace droll {

/// Droll without droll-learn, installed to a prefix that is then moved.
class InstallTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QDir prefix_{folder_.filePath("moved here ä")};
    QString bashLibrary_ =
        QStandardPaths::locate(QStandardPaths::GenericDataLocation, "bash-completion/bash_completion");

    [[nodiscard]] testing::Outcome installed(const QStringList& arguments) const {
        return testing::runProgram(prefix_.filePath("bin/droll"), arguments);
    }

    static QStringList matchesIn(const QString& text, const char* pattern) {
        QStringList found;
        for (const QRegularExpressionMatch& match :
             QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text)) {
            found.append(match.captured(1));
        }
        found.sort();
        return found;
    }

    /// What bash offers for the last of the words.
    [[nodiscard]] QStringList completions(const QStringList& words) const {
        const QString script = R"(. "$0"; . "$1"; cd "$2"; shift 2; COMP_WORDS=(droll "$@") COMP_CWORD=$#
            COMP_LINE="droll $*"; COMP_POINT=${#COMP_LINE}; _droll; printf '%s\n' "${COMPREPLY[@]}")";
        const QStringList arguments{"-c", script, bashLibrary_,
                                    prefix_.filePath("share/bash-completion/completions/droll"), prefix_.path()};
        return matchesIn(testing::runProgram("bash", arguments + words).out, "^(.+)$");
    }

private slots:
    void initTestCase() {
        DROLL_SKIP_UNLESS(!bashLibrary_.isEmpty(), "this system has no bash-completion");
        const QString first = folder_.filePath("first");
        const testing::Outcome install =
            testing::runProgram(DROLL_CMAKE, {"--install", DROLL_BUILD_DIR, "--component", "main", "--prefix", first});
        QVERIFY2(install.exitCode == 0, qPrintable(install.err));
        QVERIFY(QDir().rename(first, prefix_.path()));
    }

    void itWorksWhereItWasMovedTo() {
        const QString ratings = testing::writeFile(folder_.filePath("ratings.csv"),
                                                   "rater,video,time,direction,sentiment\n"
                                                   "rater01,clip,0,1,1\nrater01,clip,0.5,0,0\nrater01,clip,1,1,-1\n"
                                                   "rater02,clip,0,1,1\nrater02,clip,0.5,0,0\nrater02,clip,1,1,1\n");
        const QString study = folder_.filePath("study.droll");
        QCOMPARE(installed({"new", study}).exitCode, 0);
        QCOMPARE(installed({"import", study, ratings}).exitCode, 0);
        DROLL_CONTAINS(installed({"gold", study, "-o", "-"}).out, "subject,video,start,end");
        DROLL_CONTAINS(installed({"report", "--help"}).out, "--snapshot");
    }

    void whatNeedsLearnNamesThePackage() {
        for (const char* command : {"train", "features", "transcribe", "text"}) {
            const testing::Outcome outcome = installed({command, "study.droll"});
            QCOMPARE(outcome.exitCode, 1);
            DROLL_CONTAINS(outcome.err, "Install the package droll-learn");
        }
    }

    void nothingNamesTheCheckout() {
        const QByteArray checkout = QFile::encodeName(QDir(testing::sourcePath(".")).canonicalPath() + '/');
        int files = 0;
        for (QDirIterator file(prefix_.path(), QDir::Files, QDirIterator::Subdirectories); file.hasNext(); ++files) {
            const QByteArray bytes = testing::readFile(file.next());
            // Debug information does, as it should.
            QVERIFY2(!bytes.contains(checkout) || bytes.contains(".debug_info"), qPrintable(file.filePath()));
        }
        QVERIFY(files > 20);
    }

    void aStudyIsKnownByItsContent() {
        const QString study = folder_.filePath("known.droll");
        QCOMPARE(installed({"new", study}).exitCode, 0);
        qputenv("XDG_DATA_DIRS", QFile::encodeName(prefix_.filePath("share")));
        QByteArray bytes = testing::readFile(study);
        QCOMPARE(QMimeDatabase().mimeTypeForData(bytes).name(), QString("application/x-droll"));
        QVERIFY(QMimeDatabase().mimeTypeForData(bytes.replace(68, 4, "Else")).name() != "application/x-droll");
    }

    void theManPageAndBashKnowWhatHelpLists_data() {
        QTest::addColumn<QStringList>("command");
        QTest::newRow("droll") << QStringList{"gold"};
        QTest::newRow("droll-gui") << QStringList{"report"};
        QTest::newRow("droll-learn") << QStringList{"text", "train"};
    }

    void theManPageAndBashKnowWhatHelpLists() {
        const QFETCH(QStringList, command);
        const QStringList flags =
            matchesIn(testing::runDroll(command + QStringList{"--help"}).out, "^  (?:-.,)?(--[a-z-]+)");
        QVERIFY(flags.size() > 4);

        const QString page = QString::fromUtf8(testing::readFile(prefix_.filePath("share/man/man1/droll.1")))
                                 .remove("\\&")
                                 .replace("\\-", "-");
        const QString section = page.section(".SS " + command.join(' ') + '\n', 1).section("\n.S", 0, 0);
        QCOMPARE(matchesIn(section + "\n.TP\n\\fB--help", R"(^\.TP\n\\fB(?:-., )?(--[a-z-]+))"), flags);
        QCOMPARE(completions(command + QStringList{"--"}), flags);
    }

    void bashCompletesCommandsChoicesAndPaths() {
        QCOMPARE(completions({"tra"}), (QStringList{"train", "transcribe", "transcripts"}));
        QCOMPARE(completions({"text", "ex"}), QStringList{"explain"});
        QCOMPARE(completions({"gold", "--alpha", "o"}), QStringList{"ordinal"});
        QCOMPARE(completions({"train", "--model", "la"}), QStringList{"late-fusion"});
        QCOMPARE(completions({"gold", "-o", "sh"}), QStringList{"share"});
        QCOMPARE(completions({"gold", "--rate", "sh"}), QStringList());
    }
};

DROLL_TEST(InstallTest);

} // namespace droll

#include "install_test.moc"
