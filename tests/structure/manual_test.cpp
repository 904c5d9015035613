#include "tests/support/testing.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>
#include <QSet>

namespace droll {

/// Links, anchors and pictures of the manual lead somewhere, and nothing in docs/ is left without one.
class ManualTest : public QObject {
    Q_OBJECT

    static QString withoutCodeBlocks(const QString& path) {
        static const QRegularExpression block("^```.*?^```", QRegularExpression::MultilineOption |
                                                                 QRegularExpression::DotMatchesEverythingOption);
        return QString::fromUtf8(testing::readFile(path)).remove(block);
    }

    /// As GitHub makes them: lower case, no punctuation, hyphens for spaces, and a number for a repeated heading.
    static QSet<QString> anchorsOf(const QString& page) {
        static const QRegularExpression heading("^#{1,6} +(.+)$", QRegularExpression::MultilineOption);
        static const QRegularExpression punctuation(R"([^\p{L}\p{N}_ -])");
        QSet<QString> anchors;
        for (const QRegularExpressionMatch& match : heading.globalMatch(withoutCodeBlocks(page))) {
            const QString plain = match.captured(1).trimmed().toLower().remove(punctuation).replace(' ', '-');
            QString anchor = plain;
            for (int repeat = 1; anchors.contains(anchor); ++repeat) {
                anchor = plain + '-' + QString::number(repeat);
            }
            anchors.insert(anchor);
        }
        return anchors;
    }

    /// Each is a clean path and an anchor, which may be empty. Addresses with a scheme are left out.
    static QList<std::pair<QString, QString>> linksOf(const QString& page) {
        static const QRegularExpression code("`[^`\n]*`");
        static const QRegularExpression link(R"(\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)\))");
        QList<std::pair<QString, QString>> links;
        for (const QRegularExpressionMatch& match : link.globalMatch(withoutCodeBlocks(page).remove(code))) {
            const QString file = match.captured(1);
            links.append(
                {QDir::cleanPath(file.isEmpty() ? page : QFileInfo(page).dir().filePath(file)), match.captured(2)});
        }
        return links;
    }

    static QStringList brokenLinksOf(const QString& page) {
        QStringList broken;
        for (const auto& [path, anchor] : linksOf(page)) {
            if (!QFileInfo::exists(path) || (!anchor.isEmpty() && !anchorsOf(path).contains(anchor))) {
                broken.append(QFileInfo(path).fileName() + (anchor.isEmpty() ? "" : "#") + anchor);
            }
        }
        return broken;
    }

    static QStringList manualFiles(const QString& pattern) {
        QStringList paths;
        for (QDirIterator file(testing::sourcePath("docs"), {pattern}, QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();) {
            paths.append(QDir::cleanPath(file.next()));
        }
        return paths;
    }

private slots:
    void theRuleRefusesWhatItShould() {
        const QTemporaryDir folder;
        testing::writeFile(folder.filePath("b.md"), "# 1. The `x` axis's end\n## Twice\n## Twice\n```\n# code\n```\n");
        const QString page = testing::writeFile(
            folder.filePath("a.md"), "# Top\n[a](#top) [b](b.md#1-the-x-axiss-end) [c](b.md#twice-1) `[d](code.md)`\n"
                                     "[e](https://example.org/#e) [f](#gone) [g](b.md#code) ![h](pictures/gone.png)\n");
        QCOMPARE(brokenLinksOf(page), QStringList({"a.md#gone", "b.md#code", "gone.png"}));
    }

    void everyLinkLeadsSomewhere() {
        QStringList pages = manualFiles("*.md");
        pages << testing::sourcePath("README.md") << testing::sourcePath("CHANGELOG.md");
        QStringList faults;
        for (const QString& page : pages) {
            if (const QStringList broken = brokenLinksOf(page); !broken.isEmpty()) {
                faults.append(page + ": " + broken.join(", "));
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void everyPageIsInTheContentsAndEveryPictureOnAPage() {
        const QString contents = QDir::cleanPath(testing::sourcePath("docs/README.md"));
        QStringList unused = manualFiles("*");
        QVERIFY(unused.removeOne(contents));
        for (const QString& page : manualFiles("*.md")) {
            for (const auto& [path, anchor] : linksOf(page)) {
                if (page == contents || !path.endsWith(".md")) {
                    unused.removeOne(path);
                }
            }
        }
        QVERIFY2(unused.isEmpty(), qPrintable(unused.join('\n')));
    }
};

DROLL_TEST(ManualTest);

} // namespace droll

#include "manual_test.moc"
