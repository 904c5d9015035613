#include "core/model/size_limits.h"
#include "core/storage/edits.h"
#include "core/storage/passes.h"
#include "core/tasks/pack.h"
#include "tests/cli/cli.h"

using namespace std::chrono_literals;

namespace droll {

using namespace testing;

/// The limits of docs/formats.md, through the real program.
class LimitsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;
    QString study_;

    [[nodiscard]] QString path(const QString& name) const { return folder_->filePath(name); }
    QString add(const QString& name, const QByteArray& bytes) const { return writeFile(path(name), bytes); }

    /// Its message, if it fails in good order and leaves the study as it was.
    [[nodiscard]] QString refusalOf(const QStringList& arguments) const {
        const QByteArray before = readFile(study_);
        const Outcome outcome = runDroll(arguments);
        return outcome.exitCode == 1 && readFile(study_) == before ? outcome.err
                                                                   : QString("exit %1").arg(outcome.exitCode);
    }

    static QByteArray numbered(int count, const QByteArray& row) {
        QByteArray rows;
        for (int number = 0; number < count; ++number) {
            rows += QByteArray(row).replace('#', QByteArray::number(number));
        }
        return rows;
    }

    /// Each take has 718,000 idle frames.
    static void recordLateTakes(StudyFile& file, const QString& prefix, int count) {
        Transaction transaction(file);
        for (int number = 0; number < count; ++number) {
            const QString name = prefix + QString::number(number);
            savePass(file, {name, name, "v", {359'000s, 359'001s}, "pad", {}, 1, {{359'000s, {1, 1}}}});
        }
        transaction.commit();
    }

private slots:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        study_ = path("s.droll");
        drollText({"new", study_});
        drollText({"import", study_, writeDarma(path("first/rater01/v.csv"), "..++..--")});
    }

    void aWildStampIsRefusedAtItsLine_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("command");
        const auto row = [](const char* name, const char* text, const char* command) {
            QTest::newRow(name) << QString(name) << QByteArray(text) << QString(command);
        };
        row("plain.csv", "time,x,y\n0,0,0\n@,1,1\n", "import STUDY FILE");
        row("ranges.csv", "start,end,x,y\n0,@,1,1\n", "import STUDY FILE");
        row("darma.csv", "Magnitude,1000,,\nSecond,X,Y,B\n%%%%%%,%%%%%%,%%%%%%,%%%%%%\n@,1,1,0\n", "import STUDY FILE");
        row("carma.csv", "Filename,Minimum Value,Maximum Value,Second,Rating\nv,0,9,@,1\n", "gold FILE -o -");
        row("pagan.csv", "OriginalName,Participant,SessionID,VideoTime,Value\nv,p,s,@,1\n", "gold FILE -o -");
        row("clips.csv", "video,start,end\nv,0,@\n", "import STUDY --clips FILE");
        row("predictions.csv", "video,start,end,prediction\nv,0,@,1\n", "evaluate STUDY --predictions FILE");
        row("features.csv", "video,time,f\nv,0,1\nv,@,1\n", "import STUDY FILE --features f");
        row("gold_standard.csv", "file,segment,start,end,humor,sentiment,direction\nv,v_0_900,500,@,0,0,0\n",
            "import STUDY FILE");
        row("v.srt", "1\n00:00:01,000 --> @:00:00,000\nHello\n", "import STUDY FILE --transcripts");
        row("v.TextGrid",
            "\"ooTextFile\"\n\"TextGrid\"\n0 9 <exists> 1 \"IntervalTier\" \"words\" 0 9 1\n1 @ \"Hello\"\n",
            "import STUDY FILE --transcripts");
    }

    void aWildStampIsRefusedAtItsLine() {
        QFETCH(QString, name);
        QFETCH(QByteArray, text);
        QFETCH(QString, command);
        for (const char* stamp : {"1e12", "1e300", "inf", "-5"}) {
            const QString file = add(name, QByteArray(text).replace('@', stamp));
            DROLL_CONTAINS(
                refusalOf(command.split(' ').replaceInStrings("FILE", file).replaceInStrings("STUDY", study_)),
                name + ", line ");
        }
    }

    void lateStampsDoNotAddUp() {
        for (int rater = 0; rater < 14; ++rater) {
            add(QString("late/r%1/v%1.csv").arg(rater), "time,x,y\n0,1,1\n0.5,1,0\n359000,1,1\n");
        }
        DROLL_CONTAINS(refusalOf({"gold", path("late"), "-o", "-"}), "more than 10 million frames");
        DROLL_CONTAINS(refusalOf({"import", study_, path("late")}), "more than 10 million frames");
        DROLL_CONTAINS(
            refusalOf({"gold", path("late/r0"), path("late/r1"), path("late/r2"), path("late/r3"), "-o", "-"}),
            "most of them unrated");

        StudyFile file = StudyFile::open(study_, Access::Write);
        recordLateTakes(file, "own", 13);
        DROLL_CONTAINS(refusalOf({"import", study_, path("late/r0")}), "more than 10 million frames");
    }

    void packsDoNotAddUp() {
        QStringList command{"merge", study_};
        for (const QString rater : {"a", "b"}) {
            PackRequest request;
            request.rater = rater;
            request.folder = path(rater);
            request.media = false;
            command.append(makePack(StudyFile::open(study_, Access::Read), request).path);
            StudyFile pack = StudyFile::open(command.back(), Access::Write);
            recordLateTakes(pack, rater, 7);
        }
        DROLL_CONTAINS(refusalOf(command), "more than 10 million frames");
    }

    void aHigherRateIsRefusedBeforeItIsBinned() {
        StudyFile file = StudyFile::open(study_, Access::Write);
        recordLateTakes(file, "own", 3);
        DROLL_CONTAINS(refusalOf({"gold", study_, "--rate", "100", "-o", "-"}), "more than 100 million frames");
        Scheme fine = Scheme::humor();
        fine.rate = FrameRate(100);
        DROLL_CONTAINS(errorOf([&] { putScheme(file, fine); }), "more than 100 million frames");
        file.setSetting("scheme", fine.toJson());
        DROLL_CONTAINS(refusalOf({"status", study_}), "more than 20 million frames");
    }

    void windowsMustNotOverlapWithoutEnd() {
        const QString recipe = add("recipe.json", R"({"method": "passau", "window_length": 600, "window_step": 0.01})");
        DROLL_CONTAINS(refusalOf({"gold", study_, "--rate", "100", "--recipe", recipe, "-o", "-"}),
                       "2000 times as long");
    }

    void aStudyWithAWildClipIsDamaged() {
        StudyFile::open(study_, Access::Write).run("INSERT INTO clips VALUES ('v', 0, 1000000000000000000)");
        DROLL_CONTAINS(refusalOf({"status", study_}), "is damaged");
    }

    void videosAndRatersAreCountedOverTheStudy() {
        const QByteArray header = "rater,video,start,end,x,y\n";
        DROLL_CONTAINS(refusalOf({"gold", add("videos.csv", header + numbered(50'001, "r,v#,0,1,0,0\n")), "-o", "-"}),
                       "more than 50000 videos");
        DROLL_CONTAINS(refusalOf({"import", study_, add("raters.csv", header + numbered(1000, "r#,v,0,1,0,0\n"))}),
                       "more than 1000 raters");

        StudyFile file = StudyFile::open(study_, Access::Write);
        file.run("WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < ?) "
                 "INSERT INTO videos SELECT 'w' || i, 'w', 0, NULL, '', '', 0 FROM n",
                 static_cast<int>(mostVideos));
        putVideo(file, {"v", "corrected"});
        DROLL_CONTAINS(errorOf([&] { putVideo(file, {"another"}); }), "more than 50000 videos");
    }

    void rowsTakesClipsAndWordsAreCounted() {
        DROLL_CONTAINS(refusalOf({"import", study_, add("rows.csv", "time,x\n" + QByteArray(25'000'000, '\n'))}),
                       "more than 25 million rows");
        const QByteArray wide = "video,time" + numbered(1000, ",r#") + '\n' +
                                numbered(501, "v#,0" + QByteArray(",0").repeated(1000) + '\n');
        DROLL_CONTAINS(refusalOf({"gold", add("takes.csv", wide), "-o", "-"}), "more than 500000 takes");
        const QString clips = add("clips.csv", "video,start,end\n" + QByteArray("v,0,1\n").repeated(1'000'001));
        DROLL_CONTAINS(refusalOf({"import", study_, "--clips", clips}), "more than 1000000 clips");
        const QString words = add("v.srt", "00:00:01,000 --> 00:00:02,000\n" + QByteArray("a ").repeated(2'000'001));
        DROLL_CONTAINS(refusalOf({"import", study_, words, "--transcripts"}), "more than 2 million words");
        QVERIFY(QFile::resize(words, 65LL << 20));
        DROLL_CONTAINS(refusalOf({"import", study_, words, "--transcripts"}), "larger than 64 MB");
    }

    void aClipsNameCannotClaimHours() {
        const QByteArray labels =
            "file,segment,start,end,humor,sentiment,direction\n" + numbered(14, "v#,v#_0_359000000,500,2000,0,0,0\n");
        DROLL_CONTAINS(refusalOf({"import", study_, add("gold_standard.csv", labels)}), "more than 10 million frames");
    }

    void lateFeaturesAreNotFilledIn() {
        const auto table = [](int width, const QByteArray& start, const QByteArray& first, const QByteArray& second) {
            const QByteArray values = QByteArray(",1").repeated(width) + '\n';
            return start + numbered(width, ",f#") + '\n' + first + values + second + values;
        };
        const auto refusalWith = [&](int width) {
            return refusalOf({"import", study_, add("v_359000000_359001000.csv", table(width, "time", "0", "0.5")),
                              "--features", "f"});
        };
        DROLL_CONTAINS(refusalWith(200), "more than 100 million values");
        DROLL_CONTAINS(refusalWith(1000), "more than 500 million values");

        add("package/labels/gold_standard.csv",
            "file,segment,start,end,humor,sentiment,direction\nw,w_0_3500000,500,2000,0,0,0\n");
        add("package/features/f/w/w_0_3500000.csv", table(16'000, "timestamp,segment_id", "0,w", "3499000,w"));
        DROLL_CONTAINS(runDroll({"import", study_, path("package"), "--features", "f", "--without-clips", "whole"}).err,
                       "more than 100 million values");
    }
};

DROLL_TEST(LimitsTest);

} // namespace droll

#include "limits_test.moc"
