#include "tests/support/testing.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace droll {

/// Holds translations/droll_de.ts against the texts that are in the code now.
class TranslationTest : public QObject {
    Q_OBJECT

    struct Findings {
        int texts = 0;
        QStringList faults;
    };

    /// What a translation must carry over: placeholders, file patterns, command-line flags and menu accelerators.
    static QStringList fixedParts(const QString& text) {
        static const QRegularExpression fixed("%L?[0-9]+|[*][.][a-z0-9]+|--[a-z][a-z-]*|[{][a-z]+[}]|&(?=[^ ])");
        QStringList parts;
        for (const QRegularExpressionMatch& match : fixed.globalMatch(text)) {
            parts.append(match.captured());
        }
        parts.sort();
        return parts;
    }

    static QString faultOf(const QString& context, const QString& source, const QString& german, bool finished) {
        if (context != "droll::Tr") {
            return "in another context";
        }
        if (!finished) {
            return "unfinished";
        }
        if (german.trimmed().isEmpty()) {
            return "empty";
        }
        return fixedParts(source) == fixedParts(german) ? QString() : QString("other placeholders");
    }

    /// Updates a copy of `translations` from the sources under `root`, and reads the result.
    static Findings check(const QByteArray& translations, const QString& root) {
        const QTemporaryDir folder;
        const QString copy = testing::writeFile(folder.filePath("droll_de.ts"), translations);
        const testing::Outcome update = testing::runProgram(testing::sourcePath("translations/update"), {copy, root});
        Findings findings;
        if (update.exitCode != 0 || !update.err.isEmpty()) {
            findings.faults.append("translations/update: " + update.err);
        }
        QString context;
        QString source;
        QXmlStreamReader xml(testing::readFile(copy));
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement) {
                continue;
            }
            const QString element = xml.name().toString();
            if (element == "name") {
                context = xml.readElementText();
            } else if (element == "source") {
                source = xml.readElementText();
            } else if (element == "translation") {
                ++findings.texts;
                const bool finished = !xml.attributes().hasAttribute("type");
                const QString fault = faultOf(context, source, xml.readElementText(), finished);
                if (!fault.isEmpty()) {
                    findings.faults.append(fault + ": " + source);
                }
            }
        }
        if (xml.hasError()) {
            findings.faults.append(xml.errorString());
        }
        return findings;
    }

private slots:
    void initTestCase() { QVERIFY(qputenv("LUPDATE", DROLL_LUPDATE)); }

    void theCheckNamesWhatIsNotTranslated() {
        const QTemporaryDir root;
        testing::writeFile(root.filePath("app/a.cpp"), "void a() { Tr::tr(\"Fine %1\"); Tr::tr(\"New\"); }\n");
        testing::writeFile(root.filePath("core/b.cpp"), "void b() { Tr::tr(\"Blank\"); Tr::tr(\"%1 of %2\"); }\n");
        testing::writeFile(root.filePath("ui/c.cpp"), "void c() { QObject::tr(\"Astray\"); }\n");
        Findings findings = check("<TS version='2.1' language='de'><context><name>droll::Tr</name>"
                                  "<message><source>Fine %1</source><translation>Gut %1</translation></message>"
                                  "<message><source>Blank</source><translation></translation></message>"
                                  "<message><source>%1 of %2</source><translation>%1 von %1</translation></message>"
                                  "</context></TS>",
                                  root.path());
        findings.faults.sort();
        QCOMPARE(findings.texts, 5);
        QCOMPARE(findings.faults.join("; "),
                 QString("empty: Blank; in another context: Astray; other placeholders: %1 of %2; unfinished: New"));
    }

    void everyTextIsTranslated() {
        const Findings findings =
            check(testing::readFile(testing::sourcePath("translations/droll_de.ts")), testing::sourcePath("."));
        QVERIFY2(findings.faults.isEmpty(),
                 qPrintable("Run translations/update, and translate:\n" + findings.faults.join('\n')));
        QVERIFY(findings.texts > 1000);
    }
};

DROLL_TEST(TranslationTest);

} // namespace droll

#include "translation_test.moc"
