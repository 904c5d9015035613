#include "core/storage/load.h"
#include "core/tasks/export_study.h"
#include "core/tasks/import_ratings.h"
#include "core/tasks/snapshots.h"
#include "tests/exchange/random_study.h"
#include "tests/support/testing.h"

namespace droll {

using namespace testing;

class ImportLabelsTest : public QObject {
    Q_OBJECT

    const QByteArray passau_ = "file,segment,start,end,humor,sentiment,direction\n"
                               "c_1,c_1_130_4130,630,2130,1,0.5,-0.25\nc_1,c_1_130_4130,2630,4130,0,0,0\n";

private slots:
    void exportsImportBackToTheSameWindows() {
        for (unsigned seed = 0; seed < 6; ++seed) {
            const QTemporaryDir dir;
            const QString format = seed % 2 == 0 ? "muse" : "passau";
            const Study study = randomStudy(seed);
            const GoldStandard gold = computeGoldStandard(study, study.recipe);
            exportStudy(study, {format, dir.filePath(format)});
            const QString path = dir.filePath("s.droll");
            QCOMPARE(importIntoNewStudy(path, {{dir.filePath(format)}}, {}).snapshot, format);
            const StudyFile file = StudyFile::open(path, Access::Read);
            const Study imported = loadStudy(file);
            const GoldStandard back = loadSnapshot(file, format, imported);
            QCOMPARE(imported.videoNames(), study.videoNames());
            QCOMPARE(back.votes.size(), gold.votes.size());
            for (std::size_t video = 0; video < gold.votes.size(); ++video) {
                QCOMPARE(back.panel.videos[video].subject, gold.panel.videos[video].subject);
                QCOMPARE(imported.videos[video].clips.size(), 2U);
                QCOMPARE(back.votes[video].windows.size(), gold.votes[video].windows.size());
                for (std::size_t row = 0; const Window& expected : gold.votes[video].windows) {
                    const Window& window = back.votes[video].windows[row++];
                    QCOMPARE(window.time, expected.time);
                    QCOMPARE(window.humor, expected.humor);
                    DROLL_NEAR(window.value[0], format == "muse" ? missing : expected.value[0], 1e-9);
                    DROLL_NEAR(window.value[1], format == "muse" ? missing : expected.value[1], 1e-9);
                }
            }
        }
    }

    void theSameLabelsAgainChangeNothingAndOthersAreRefused() {
        const QTemporaryDir dir;
        const QString table = writeFile(dir.filePath("paper/labels/gold_standard.csv"), passau_);
        StudyFile file = StudyFile::create(dir.filePath("s.droll"), Scheme::humor());
        DROLL_CONTAINS(previewImport(file.path(), {{table}}).lines().join(' '), "kept as the snapshot “paper”");
        importRatings(file, {{table}});
        const QByteArray stored = readFile(file.path());
        QVERIFY(importRatings(file, {{dir.filePath("paper")}}).hadSnapshot);
        writeFile(table, passau_ + "c_2,c_2_0_2000,500,2000,0,0,0\n");
        DROLL_CONTAINS(errorOf([&] { importRatings(file, {{table}}); }), "with other labels");
        writeFile(table, passau_ + "c_1,c_1_130_4130,2630,4130,1,1,1\n");
        DROLL_CONTAINS(errorOf([&] { importRatings(file, {{table}}); }), "labelled twice");
        QCOMPARE(readFile(file.path()), stored);
    }

    void ratingsBesideLabelsWin() {
        const QTemporaryDir dir;
        writeFile(dir.filePath("labels/gold_standard.csv"), passau_);
        writeFile(dir.filePath("rater01/c_1.csv"), "start,end,x,y\n0,1,-1,1\n");
        const ImportSummary summary = previewImport({}, {{dir.path()}});
        QCOMPARE(summary.takes, 1U);
        QCOMPARE(summary.snapshot, "");
    }

    void commandsWorkOnImportedLabels() {
        const QTemporaryDir dir;
        writeFile(dir.filePath("paper/gold_standard.csv"), passau_);
        const QString study = dir.filePath("s.droll");
        const QString out = dir.filePath("out.csv");
        DROLL_CONTAINS(runDroll({"gold", dir.filePath("paper"), "-o", out}).err, "gold labels, not ratings");
        importIntoNewStudy(study, {{dir.filePath("paper")}}, {});
        QCOMPARE(runDroll({"gold", study, "--snapshot", "paper", "-o", out}).exitCode, 0);
        DROLL_CONTAINS(QString(readFile(out)), "c,c_1,0.13,2.13,1,0.5,-0.25,");
        DROLL_CONTAINS(runDroll({"agreement", study, "--snapshot", "paper"}).err, "no raters to compare");
        const QString model =
            writeFile(dir.filePath("m.csv"), "video,start,end,prediction\nc_1,0.13,2.13,0.9\nc_1,2.13,4.13,0.1\n");
        DROLL_CONTAINS(runDroll({"evaluate", study, "--snapshot", "paper", "--predictions", model}).out,
                       "scored: 2 of 2");
    }
};

DROLL_TEST(ImportLabelsTest);

} // namespace droll

#include "import_labels_test.moc"
