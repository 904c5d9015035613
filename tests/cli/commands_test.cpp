#include "tests/cli/cli.h"
#include "tests/support/test_video.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>
#include <QProcess>

namespace droll {

using namespace testing;

class CommandsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;

    [[nodiscard]] QString at(const QString& name) const { return folder_->filePath(name); }

    QString importedStudy() {
        drollText({"new", at("s.droll")});
        drollText({"import", at("s.droll"), at("ratings")});
        return at("s.droll");
    }

    /// Expects exit code 1 with these words, and the study's bytes as they were.
    void refuses(const QStringList& arguments, const QStringList& words) {
        const QByteArray before = readFile(at("s.droll"));
        const Outcome outcome = runDroll(arguments);
        QCOMPARE(outcome.exitCode, 1);
        QCOMPARE(outcome.out, "");
        for (const QString& word : words) {
            DROLL_CONTAINS(outcome.err, word);
        }
        QCOMPARE(readFile(at("s.droll")), before);
    }

private slots:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        writeDarma(at("ratings/r1/coach_a.csv"), "++..........--..");
        writeDarma(at("ratings/r2/coach_a.csv"), ".+..+.......-...");
        writeDarma(at("ratings/r1/coach_b.csv"), "+...");
        writeDarma(at("ratings/r2/coach_b.csv"), "????..");
    }

    void filesAndTheirStudyGiveTheSameBytes() {
        const QString study = importedStudy();
        drollText({"gold", study, "-o", at("out/gold.csv")});
        const QString table = QString::fromUtf8(readFile(at("out/gold.csv")));
        QCOMPARE(table, drollText({"gold", at("ratings"), "-o", "-"}));
        const QList<QStringList> rows = cellsOf(table);
        QCOMPARE(rows[0].join(','), "subject,video,start,end,humor,sentiment,direction,style,votes,voters");
        QCOMPARE(rows[1].join(','), "coach,coach_a,0,2,1,0.375,0.375,affiliative,2,2");
        QCOMPARE(rows[2].join(','), "coach,coach_a,1,3,0,0,0,,1,2");
        QCOMPARE(rows[7].join(','), "coach,coach_a,6,8,1,-0.375,-0.375,self-defeating,2,2");
        QCOMPARE(rows[9].join(','), "coach,coach_b,0,2,,,,,1,2");
        QCOMPARE(drollText({"gold", study, "--recipe", at("out/gold.recipe.json"), "-o", "-"}), table);
        QVERIFY(!QJsonDocument::fromJson(readFile(at("out/gold.recipe.json")))["droll_version"].toString().isEmpty());
    }

    void importingTwiceChangesNothing() {
        const QByteArray before = readFile(importedStudy());
        DROLL_CONTAINS(drollText({"import", at("s.droll"), at("ratings")}), "the study had 4 already");
        QCOMPARE(readFile(at("s.droll")), before);
    }

    void exportsGoBackToTheStudysScale() {
        writeFile(at("wide/v.csv"), "time,a,b\n0,10,30\n0.5,100,80\n");
        writeFile(at("scheme.json"), R"({"dimensions": [{"name": "green"}]})");
        drollText({"new", at("s.droll"), "--scheme", at("scheme.json")});
        drollText({"import", at("s.droll"), at("wide"), "--range", "0:100", "--layout", "wide"});
        QCOMPARE(drollText({"gold", at("s.droll"), "-o", "-"}),
                 "subject,video,start,end,green\nv,v,0,0.5,20\nv,v,0.5,1,90\n");
        QCOMPARE(drollText({"gold", at("s.droll"), "--rate", "1", "--exclude", "b", "-o", "-"}),
                 "subject,video,start,end,green\nv,v,0,1,55\n");
    }

    void theFourShapesOfDarmaGiveTheirFrames_data() {
        QTest::addColumn<QString>("frames");
        QTest::newRow("quarter-second-with-gaps") << "-0.0078,0.0078 0.5,0.6 , -0.0078,0.0078";
        QTest::newRow("missing-as-9999") << ", 0.5,0.6 -1,0.25 0,0";
        QTest::newRow("blank-header-late-start") << ", , 0.25,-0.5 0,0";
        QTest::newRow("comma-in-name-axes-swapped") << "0,0 -0.3,0.9";
    }

    void theFourShapesOfDarmaGiveTheirFrames() {
        const QString file = sourcePath("tests/data/darma/") + QTest::currentDataTag() + ".csv";
        QStringList frames;
        for (const QStringList& row :
             cellsOf(drollText({"gold", file, "--recipe", "continuous", "--frames", "-o", "-"})).mid(1)) {
            frames.append(row.mid(4).join(','));
        }
        QTEST(frames.join(' '), "frames");
    }

    void mediaIsMeasuredAndFoundAgainByItsContent() {
        const QString study = importedStudy();
        QDir().mkpath(at("media"));
        drollText({"add", study, writeTestVideo(at("media/coach_a.mp4"))});
        QCOMPARE(drollJson({"status", study})["videos"][0]["duration"].toDouble(), 4);
        QVERIFY(QFile::rename(at("media/coach_a.mp4"), at("media/renamed.mp4")));
        DROLL_CONTAINS(runDroll({"status", study}).err, "is missing; its ratings are safe. Run droll add");
        drollText({"add", study, at("media")});
        const QJsonDocument status = drollJson({"status", study});
        QCOMPARE(status["videos"].toArray().size(), 2);
        QCOMPARE(status["videos"][0]["media"].toString(), at("media/renamed.mp4"));
        QCOMPARE(status["videos"][0]["subject"].toString(), "coach");
        QCOMPARE(status["raters"][1]["name"].toString(), "r2");
    }

    void aWrongFileForImportedRatingsIsNamedAndCanBeReplaced() {
        const QString study = importedStudy();
        const QString media = writeTestVideo(at("coach_a.mp4"), {.duration = std::chrono::seconds(1)});
        DROLL_CONTAINS(runDroll({"add", study, media}).err, "ratings of “coach_a” run to 00:08.0");
        QFile::remove(media);
        const Outcome replaced = runDroll({"add", study, writeTestVideo(media, {.duration = std::chrono::seconds(8)})});
        QCOMPARE(replaced.err, "");
        QCOMPARE(replaced.exitCode, 0);
    }

    void clipsPastAllRatingsAreNamed() {
        const QString clips = writeFile(at("clips.csv"), "video,start,end\ncoach_a,0,2\ncoach_b,1000,2000\n");
        DROLL_CONTAINS(runDroll({"gold", at("ratings"), "--clips", clips, "-o", "-"}).err,
                       "before their first clip: coach_b");
    }

    void badInputChangesNothing() {
        const QString study = importedStudy();
        const QString text = writeFile(at("letter.txt"), "Dear colleague,\nthe files follow.\n");
        refuses({"import", study, text}, {"letter.txt"});
        refuses({"status", text}, {"not a Droll study", "Choose a .droll file"});
        refuses({"add", study, text}, {"letter.txt"});
        refuses({"add", study, at("absent.mp4")}, {"absent.mp4"});
        refuses({"new", study}, {"exists already"});
        refuses({"gold", study, "-o", study}, {"must not replace it"});
        refuses({"gold", at("ratings"), "-o", at("ratings/r1/coach_a.csv")}, {"must not replace it"});
        refuses({"gold", study, "--recipe", "pasau", "-o", "-"}, {"passau, continuous"});
        refuses({"agreement", study, "--exclude", "r9"}, {"not in the study", "r1, r2"});

        writeDarma(at("more/r3/coach_a.csv"), "....");
        writeFile(at("more/r4/coach_a.csv"), readFile(at("more/r3/coach_a.csv")) + "2.5,10");
        refuses({"import", study, at("more")}, {"r4/coach_a.csv, line 10"});
    }

    void aMisspeltVideoInTheClipsChangesNoLabel() {
        const QString study = importedStudy();
        const QString clips = writeFile(at("clips.csv"), "video,start,end\ncoach_a.mp4,0,2\ncaoch_b,0,1\n");
        const QStringList words{"have none: coach_b", "caoch_b", "--without-clips"};
        refuses({"import", study, "--clips", clips}, words);
        refuses({"gold", study, "--clips", clips, "-o", at("gold.csv")}, words);
        QVERIFY(!QFileInfo::exists(at("gold.csv")));
        QCOMPARE(cellsOf(drollText({"gold", study, "--clips", clips, "--without-clips", "skip", "-o", "-"})).size(), 3);
        drollText({"import", study, "--clips", clips, "--without-clips", "whole"});
        QCOMPARE(cellsOf(drollText({"gold", study, "-o", "-"})).size(), 6);
    }

    void aDamagedOrNewerStudyIsRefusedUntouched() {
        const QByteArray good = readFile(importedStudy());
        writeFile(at("s.droll"), good.left(good.size() - 5000));
        refuses({"import", at("s.droll"), at("ratings")}, {"damaged", "backup"});
        writeFile(at("s.droll"), QByteArray(good).replace(63, 1, "\x07"));
        refuses({"gold", at("s.droll"), "-o", "-"}, {"newer Droll", "Update"});
    }

    void aReadOnlyFolderIsReadAndNotWritten() {
        const QString study = importedStudy();
        const QByteArray before = readFile(study);
        QFile::setPermissions(folder_->path(), QFile::ReadOwner | QFile::ExeOwner);
        // Root may write anywhere, unless it gives that up.
        const QString program = QCoreApplication::applicationDirPath() + "/droll";
        const auto run = [&](const QStringList& arguments) {
            return QFileInfo(folder_->path()).isWritable()
                       ? runProgram("setpriv", QStringList{"--bounding-set", "-dac_override", program} + arguments)
                       : runDroll(arguments);
        };
        const Outcome read = run({"gold", study, "-o", "-"});
        const std::array refused{run({"import", study, at("ratings")}), run({"gold", study, "-o", at("gold.csv")}),
                                 run({"new", at("t.droll")})};
        QFile::setPermissions(folder_->path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        DROLL_SKIP_UNLESS(!read.err.startsWith("setpriv"), "root cannot give up its right to write here");
        QCOMPARE(read.exitCode, 0);
        for (const Outcome& outcome : refused) {
            QCOMPARE(outcome.exitCode, 1);
            DROLL_CONTAINS(outcome.err, "folder where you may write");
        }
        QCOMPARE(readFile(study), before);
    }

    void oneRaterOrNoMovementGivesAReasonAndNoAlpha() {
        const Outcome lone = runDroll({"agreement", at("ratings/r1"), "--json"});
        QCOMPARE(lone.exitCode, 0);
        DROLL_CONTAINS(lone.err, "only one rater");
        QVERIFY(QJsonDocument::fromJson(lone.out.toUtf8())["alpha"]["humor"].isNull());
        writeDarma(at("idle/r1/v.csv"), "......");
        writeDarma(at("idle/r2/v.csv"), "......");
        const Outcome idle = runDroll({"agreement", at("idle")});
        DROLL_CONTAINS(idle.err, "Nobody ever moved");
        DROLL_CONTAINS(idle.out, "undefined: The ratings do not vary");
    }

    void wrongUsageIsExitCodeTwo() {
        for (const QStringList& arguments : std::vector<QStringList>{{"golf"},
                                                                     {"gold", at("ratings")},
                                                                     {"new"},
                                                                     {"add", at("s.droll")},
                                                                     {"new", at("s.droll"), "--rate", "0"},
                                                                     {"agreement", at("ratings"), "--range", "1"},
                                                                     {"status", "a", "b"}}) {
            QCOMPARE(runDroll(arguments).exitCode, 2);
        }
        DROLL_CONTAINS(drollText({"--help"}), "agreement");
        const Outcome window = runDroll({});
        QCOMPARE(window.exitCode, 1);
        DROLL_CONTAINS(window.err, "no display");
    }

    void theDemoSaysThatItIsSimulated() {
        const QJsonDocument status = drollJson({"status", drollText({"demo", at("demo")}).trimmed()});
        QVERIFY(status["simulated"].toBool());
        QCOMPARE(status["raters"].toArray().size(), 9);
    }
};

DROLL_TEST(CommandsTest);

} // namespace droll

#include "commands_test.moc"
