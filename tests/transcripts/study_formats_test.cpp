#include "core/storage/edits.h"
#include "core/storage/load.h"
#include "core/storage/passes.h"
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

    static QByteArray released(int format) {
        return readFile(sourcePath(QString("tests/data/studies/format%1.droll").arg(format)));
    }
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

    void checkItIsWhole() {
        const StudyFile file = StudyFile::open(path_, Access::Read);
        const Study study = loadStudy(file);
        QVERIFY(study.simulated);
        QCOMPARE(study.protocol.instructions, "Rate the humor.");
        QCOMPARE(study.videos[0], (Video{"coach01_01",
                                         "coach01",
                                         false,
                                         8s,
                                         folder_->filePath("media/coach01_01.mp4"),
                                         "0123456789abcdef",
                                         {{0s, 8s}}}));
        QCOMPARE(study.takes.size(), 7U);
        QCOMPARE(study.take("coach01_01", "rater04")->frames->at(0), (Point{0, 0}));
        QCOMPARE(study.take("coach01_01", "rater04")->frames->at(4), (Point{1, 1}));
        QVERIFY(passesOf(file, "coach01_01", "rater04").at(1).hidden);
        QCOMPARE(study.marks, (std::vector<Mark>{{"coach01_01", "rater04", 2500ms}}));
        QCOMPARE(study.notes.at(0).text, "Trocken, aber schön");
        QCOMPARE(study.namedRecipes.at("smooth").method, Recipe::Method::Continuous);
        QCOMPARE(study.assignments.at("rater04"), QStringList{"coach01_01"});
        QCOMPARE(study.reactionTimes.at("rater04"), Time(400ms));
        QCOMPARE(loadPredictions(file, "simulated", "humor").videos.at("coach02_01").at(4).value, 0.75);
        const QString gold = QString::fromUtf8(readFile(sourcePath("tests/data/studies/gold.csv")));
        QCOMPARE(drollText({"gold", path_, "-o", "-"}), gold);
        QCOMPARE(drollText({"gold", path_, "--snapshot", "first", "-o", "-"}), gold);
    }

private slots:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        path_ = writeFile(folder_->filePath("s.droll"), released(1));
    }

    void format1IsReadWholeAndUntouched() {
        QFile::setPermissions(path_, QFile::ReadOwner);
        checkItIsWhole();
        QVERIFY(transcriptRevisions(StudyFile::open(path_, Access::Read)).empty());
        QVERIFY(!loadTranscript(StudyFile::open(path_, Access::Read), "coach01_01"));
        QCOMPARE(readFile(path_), released(1));
        QCOMPARE(files(), QStringList{"s.droll"});
    }

    void format2IsReadWholeAndNeedsNoMigration() {
        writeFile(path_, released(2));
        checkItIsWhole();
        const Transcript transcript = loadTranscript(StudyFile::open(path_, Access::Read), "coach01_01").value();
        QCOMPARE(transcript.text(), "Schön war das nicht.\nAber wir haben gewonnen!\n");
        QCOMPARE(transcript.words().back(), (SpokenWord{"gewonnen!", {3s, 5s}}));
        (void)StudyFile::open(path_, Access::Write);
        QCOMPARE(readFile(path_), released(2));
    }

    void writingBacksUpAndMigrates() {
        const QByteArrayList before = rowsOf(path_);
        const QString older = writeFile(path_ + ".format1.bak", "an older backup");
        writeFile(path_ + ".format1.part", "what a killed program left");
        QFile::setPermissions(path_, QFile::ReadOwner | QFile::WriteOwner);
        const StudyFile file = StudyFile::open(path_, Access::Write);
        checkItIsWhole();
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
