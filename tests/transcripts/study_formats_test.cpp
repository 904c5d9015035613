#include "core/storage/edits.h"
#include "core/storage/load.h"
#include "core/storage/passes.h"
#include "core/storage/snapshots.h"
#include "core/storage/stored_models.h"
#include "core/storage/stored_transcripts.h"
#include "core/tasks/merge.h"
#include "core/tasks/pack.h"
#include "tests/cli/cli.h"

#include <QProcess>

#include <future>

using namespace std::chrono_literals;

namespace droll {

using namespace testing;

/// The files in tests/data/studies were written by the programs of their time, and never change.
class StudyFormatsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;
    QString path_;

    static QString releasedPath(int format) {
        return sourcePath(QString("tests/data/studies/format%1.droll").arg(format));
    }
    static QByteArray released(int format) { return readFile(releasedPath(format)); }
    [[nodiscard]] QStringList files() const { return QDir(folder_->path()).entryList(QDir::Files); }

    /// Every row of the tables that format 1 has.
    static QByteArrayList rowsOf(const QString& path) {
        const StudyFile file = StudyFile::open(path, Access::Read);
        file.verify();
        QByteArrayList cells;
        for (Statement table =
                 file.query("SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'transcripts'");
             table.next();) {
            const qint64 columns = file.integer("SELECT count(*) FROM pragma_table_info(?)", table.text(0));
            for (Statement row = file.query(qPrintable("SELECT * FROM " + table.text(0))); row.next();) {
                for (int column = 0; column < columns; ++column) {
                    cells.append(row.bytes(column));
                }
            }
        }
        return cells;
    }

    static QString schemaOf(const StudyFile& file) {
        Statement row = file.query("SELECT group_concat(sql) FROM sqlite_schema");
        return row.next() ? row.text(0) : QString();
    }

    /// What the passes hold, as the bytes of their blocks say.
    static void checkRatings(const StudyFile& file, const Study& study) {
        QCOMPARE(study.raters, (QStringList{"rater01", "rater02", "rater03", "rater04"}));
        QCOMPARE(study.takes.size(), 7U);
        for (const Take& take : study.takes) {
            const bool recorded = take.rater == "rater04";
            const double height = 0.25 * take.rater.right(1).toInt();
            Frames frames(recorded ? 8 : 16, Point{0, 0});
            std::fill_n(&frames[4], recorded ? 4 : 5, Point{height, recorded ? height : -height});
            QCOMPARE(*take.frames, frames);
            const std::vector<PassInfo> passes = passesOf(file, take.video, take.rater);
            QCOMPARE(passes.size(), recorded ? 2U : 1U);
            QCOMPARE(passes[0].source, recorded ? "keyboard" : "r.csv");
            QCOMPARE(passes.back().hidden, recorded);
        }
    }

    static void checkPredictions(const StudyFile& file) {
        QCOMPARE(storedModels(file).size(), 1U);
        const Predictions predictions = loadPredictions(file, "simulated", "humor");
        QCOMPARE(predictions.source, "p.csv");
        QCOMPARE(predictions.videos.size(), 2U);
        for (const auto& [video, rows] : predictions.videos) {
            QCOMPARE(rows.size(), 16U);
            for (int frame = 0; const Prediction& row : rows) {
                QCOMPARE(row.time, (TimeRange{frame * 500ms, (frame + 1) * 500ms}));
                QCOMPARE(row.value, frame >= 4 && frame < 9 ? 0.75 : 0.125);
                ++frame;
            }
        }
    }

    static void checkTranscripts(const StudyFile& file) {
        QCOMPARE(transcriptRevisions(file).size(), 1U);
        const Transcript transcript = loadTranscript(file, "coach01_01").value();
        QCOMPARE(transcript.origin, Transcript::Origin::Imported);
        QCOMPARE(transcript.source, "coach01_01.srt");
        QCOMPARE(transcript.text(), "Schön war das nicht.\nAber wir haben gewonnen!\n");
        QCOMPARE(transcript.sentences.at(0).time, (TimeRange{1s, 3s}));
        QCOMPARE(transcript.words().back(), (SpokenWord{"gewonnen!", {3s, 5s}}));
    }

    /// Compares what each table gives. `format` is the one that the study was written in.
    void checkItIsWhole(int format) {
        const StudyFile file = StudyFile::open(path_, Access::Read);
        const Study study = loadStudy(file);
        QCOMPARE(file.setting("uid"), "c0f83382-5ce6-4a36-86b6-bbf7554902b3");
        QVERIFY(study.simulated);
        QCOMPARE(study.scheme, Scheme::humor());
        QCOMPARE(study.recipe, Recipe::standard(Recipe::Method::Passau));
        QCOMPARE(study.protocol,
                 (Protocol{.instructions = "Rate the humor.", .practiceVideo = {}, .practiceReference = {}}));
        const QString media = folder_->filePath("media/coach01_01.mp4");
        QCOMPARE(study.videos,
                 (std::vector<Video>{{"coach01_01", "coach01", false, 8s, media, "0123456789abcdef", {{0s, 8s}}},
                                     {"coach02_01", "coach02", false, {}, {}, {}, {{1s, 8s}}}}));
        QCOMPARE(study.marks, (std::vector<Mark>{{"coach01_01", "rater04", 2500ms}}));
        QCOMPARE(study.notes, (std::vector<Note>{{"6f1c1d5e-0000-4000-8000-000000000003",
                                                  "coach02_01",
                                                  {6s, 8s},
                                                  "Trocken, aber schön",
                                                  Ruling{true, Style::Unclear}}}));
        QCOMPARE(study.namedRecipes,
                 (std::map<QString, Recipe>{{"smooth", Recipe::standard(Recipe::Method::Continuous)}}));
        QCOMPARE(study.assignments, (std::map<QString, QStringList>{{"rater04", {"coach01_01"}}}));
        QCOMPARE(study.reactionTimes, (std::map<QString, Time>{{"rater04", 400ms}}));
        QCOMPARE(snapshotRow(file, "first").made.toMSecsSinceEpoch(), 1798889147572);
        checkRatings(file, study);
        checkPredictions(file);
        if (format >= 2) {
            checkTranscripts(file);
        } else {
            QVERIFY(transcriptRevisions(file).empty());
            QVERIFY(!loadTranscript(file, "coach01_01"));
        }
        const QString gold = QString::fromUtf8(readFile(sourcePath("tests/data/studies/gold.csv")));
        QCOMPARE(drollText({"gold", path_, "-o", "-"}), gold);
        QCOMPARE(drollText({"gold", path_, "--snapshot", "first", "-o", "-"}), gold);
    }

private slots:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        path_ = writeFile(folder_->filePath("s.droll"), released(1));
    }

    void eachFormatOpensWhole_data() {
        QTest::addColumn<int>("format");
        for (int format = 1; format <= StudyFile::formatVersion; ++format) {
            QTest::addRow("format %d", format) << format;
        }
    }

    void eachFormatOpensWhole() {
        QFETCH(int, format);
        QVERIFY2(QFileInfo::exists(releasedPath(format)), "Each format needs a study in tests/data/studies.");
        writeFile(path_, released(format));
        QFile::setPermissions(path_, QFile::ReadOwner);
        {
            const StudyFile file = StudyFile::open(path_, Access::Read);
            QCOMPARE(file.version(), format);
            for (Statement table = file.query("SELECT name FROM sqlite_schema WHERE type = 'table'"); table.next();) {
                QVERIFY2(file.integer(qPrintable("SELECT count(*) FROM " + table.text(0))) > 0,
                         qPrintable(table.text(0) + " is empty"));
            }
            // Tables that change need a new format.
            const QTemporaryDir other;
            QCOMPARE(schemaOf(StudyFile::create(other.filePath("new.droll"), Scheme::humor(), format)), schemaOf(file));
        }
        checkItIsWhole(format);
        QCOMPARE(readFile(path_), released(format));
        QCOMPARE(files(), QStringList{"s.droll"});

        QFile::setPermissions(path_, QFile::ReadOwner | QFile::WriteOwner);
        QCOMPARE(StudyFile::open(path_, Access::Write).version(), StudyFile::formatVersion);
        checkItIsWhole(format);
        QCOMPARE(readFile(path_) == released(format), format == StudyFile::formatVersion);
    }

    void writingBacksUpAndMigrates() {
        const QByteArrayList before = rowsOf(path_);
        const QString older = writeFile(path_ + ".format1.bak", "an older backup");
        writeFile(path_ + ".format1.part", "what a killed program left");
        QFile::setPermissions(path_, QFile::ReadOwner | QFile::WriteOwner);
        const StudyFile file = StudyFile::open(path_, Access::Write);
        QCOMPARE(rowsOf(path_), before);
        QCOMPARE(files(), (QStringList{"s.droll", "s.droll.format1-2.bak", "s.droll.format1.bak"}));
        QCOMPARE(readFile(older), "an older backup");
        const QString backup = path_ + ".format1-2.bak";
        QCOMPARE(rowsOf(backup), before);
        QCOMPARE(StudyFile::open(backup, Access::Read).version(), 1);
        QCOMPARE(QFile::permissions(backup), QFile::permissions(path_));
        QCOMPARE(schemaOf(file), schemaOf(StudyFile::create(folder_->filePath("new.droll"), Scheme::humor())));
    }

    void withoutABackupOrWithDamageNothingChanges() {
        QDir().mkpath(path_ + ".format1.part");
        DROLL_CONTAINS(errorOf([&] { (void)StudyFile::open(path_, Access::Write); }), "backup cannot be written");
        QCOMPARE(readFile(path_), released(1));
        const QByteArray damaged = released(1).replace(40960, 4096, QByteArray(4096, 'x'));
        writeFile(path_, damaged);
        DROLL_CONTAINS(errorOf([&] { (void)StudyFile::open(path_, Access::Write); }), "is damaged");
        QCOMPARE(readFile(path_), damaged);
    }

    void ofManyWritersOneMigrates() {
        const StudyFile reader = StudyFile::open(path_, Access::Read);
        std::array<std::future<void>, 4> writers;
        for (int number = 0; std::future<void> & writer : writers) {
            writer = std::async(std::launch::async, [this, name = QString::number(++number)] {
                StudyFile file = StudyFile::open(path_, Access::Write);
                putRater(file, name);
            });
        }
        drollText({"freeze", path_, "second"});
        std::ranges::for_each(writers, &std::future<void>::get);
        QCOMPARE(files(), (QStringList{"s.droll", "s.droll.format1.bak"}));
        QCOMPARE(reader.version(), 2);
        QCOMPARE(loadOutline(reader).raters.size(), 8);
    }

    void aKillBeforeTheCommitLeavesFormat1() {
        const QByteArrayList before = rowsOf(path_);
        {
            // A reader holds the commit back, so the program is killed with its backup and its journal written.
            const StudyFile reader = StudyFile::open(path_, Access::Read);
            const Transaction reading(reader, Access::Read);
            QCOMPARE(reader.version(), 1);
            QProcess program;
            program.start(QCoreApplication::applicationDirPath() + "/droll", {"freeze", path_, "second"});
            QVERIFY(QTest::qWaitFor([&] { return QFileInfo::exists(path_ + "-journal"); }, 60'000));
            program.kill();
            program.waitForFinished();
        }
        QCOMPARE(StudyFile::open(path_, Access::Read).version(), 1);
        QCOMPARE(rowsOf(path_ + ".format1.bak"), before);
        QCOMPARE(StudyFile::open(path_, Access::Write).version(), 2);
        QCOMPARE(rowsOf(path_), before);
    }

    void packsStayInFormat1AndMergeIntoEither() {
        const QString newer = writeFile(folder_->filePath("newer.droll"), released(2));
        for (const QString& from : {path_, newer}) {
            PackRequest request;
            request.rater = QFileInfo(from).baseName();
            request.folder = from + ".pack";
            request.media = false;
            const QString packPath = makePack(StudyFile::open(from, Access::Read), request).path;
            StudyFile pack = StudyFile::open(packPath, Access::Write);
            savePass(pack, {request.rater, request.rater, "coach01_01", {0s, 1s}, "pad", {}, 1, {{0s, {1, 1}}}});
            DROLL_CONTAINS(errorOf([&] { putTranscript(pack, "coach01_01", {}); }), "holds no transcripts");
            removeVideo(pack, "coach02_01");
            QCOMPARE(pack.version(), 1);
            QCOMPARE(schemaOf(pack), schemaOf(StudyFile::open(path_, Access::Read)));
        }
        for (const QString& into : {path_, newer}) {
            StudyFile file = StudyFile::open(into, Access::Write);
            (void)mergePacks(file, {path_ + ".pack", newer + ".pack"});
            QCOMPARE(loadStudy(file).takes.size(), 9U);
        }
    }
};

DROLL_TEST(StudyFormatsTest);

} // namespace droll

#include "study_formats_test.moc"
