#include "core/formats/clips.h"
#include "core/tasks/export_study.h"
#include "tests/exchange/random_study.h"
#include "tests/support/testing.h"

#include <QStandardPaths>

using namespace std::chrono_literals;

namespace droll {

using namespace testing;

class ElanSchemaTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { DROLL_NEED_SHARED(); }

    void exportsValidate() {
        const QString xmllint = QStandardPaths::findExecutable("xmllint");
        DROLL_SKIP_UNLESS(!xmllint.isEmpty(), "xmllint (libxml2-utils) is absent");
        for (unsigned seed = 0; seed < 6; ++seed) {
            Study study = randomStudy(seed);
            study.recipe = Recipe::standard(seed == 5 ? Recipe::Method::Continuous : Recipe::Method::Passau);
            study.videos[0].mediaPath = "/media/[a] #1 ü 50%.mp4";
            study.videos.push_back({"unrated"});
            study.sort();
            for (const QString& text : awkwardNames + QStringList{"]]>\x01\n&"}) {
                study.notes.push_back({text, "coach01_01", {1s, 1s * (seed + 1)}, text, Ruling{seed % 2 == 0}});
            }
            const QTemporaryDir folder;
            const QStringList files = exportStudy(study, {"elan", folder.path()}).files.filter(".eaf");
            QCOMPARE(files.size(), 4);
            QStringList arguments{"--nonet", "--noout", "--schema", sharedPath("data/schemas/EAFv3.0.xsd")};
            for (const QString& file : files) {
                // xmllint reads its arguments as URLs.
                arguments << writeFile(folder.filePath(QString("plain/%1.xml").arg(arguments.size())),
                                       readFile(folder.filePath(file)));
            }
            const Outcome outcome = runProgram(xmllint, arguments);
            QVERIFY2(outcome.exitCode == 0, qPrintable(outcome.err));
            QCOMPARE(readClips(folder.path()).size(), 6U);
        }
    }

    void realCaptionsAreClips() {
        const std::vector<ClipRow> clips = readClips(sharedPath("data/transcripts/wwa_captions_en.vtt"));
        QCOMPARE(clips.size(), 15U);
        QCOMPARE(clips[11], (ClipRow{"wwa_captions_en", {39132ms, 41s}, "", 61}));
    }
};

DROLL_TEST(ElanSchemaTest);

} // namespace droll

#include "elan_schema_test.moc"
