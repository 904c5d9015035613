#include "core/storage/changes.h"
#include "core/storage/edits.h"
#include "core/storage/stored_transcripts.h"
#include "tests/cli/cli.h"

using namespace std::chrono_literals;

namespace droll {

using namespace testing;

class TranscriptCommandsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;
    QString study_;

    QString subtitles(const QString& name, const QByteArray& text) {
        return writeFile(folder_->filePath(name), "1\n00:00:04,000 --> 00:00:06,000\n" + text + "\n");
    }
    QString textOf(const QString& video) { return drollText({"transcripts", study_, "--video", video}); }

private slots:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        study_ = folder_->filePath("s.droll");
        StudyFile file = StudyFile::create(study_, Scheme::humor());
        putVideo(file, {.name = "a", .duration = 3s});
        putVideo(file, {"b/c"});
        putVideo(file, {"d"});
    }

    void aFolderIsImportedDespiteBadFiles() {
        subtitles("in/deep/a.de.SRT", "Wir haben gewonnen. Schön!");
        subtitles("in/d.de.srt", "Ja.");
        subtitles("in/d.en.srt", "Yes.");
        subtitles("in/stranger.srt", "Hm.");
        writeFile(folder_->filePath("in/broken.eaf"), "<x>");
        const Outcome outcome = runDroll({"import", study_, folder_->filePath("in"), "--transcripts"});
        QCOMPARE(outcome.exitCode, 0);
        QCOMPARE(outcome.out, "a, from a.de.SRT. Sentences: 2. Words: 4.\n");
        for (const char* warning :
             {"no video “stranger”", "not valid XML", "Several files belong to “d”", "ends at 00:03"}) {
            DROLL_CONTAINS(outcome.err, warning);
        }
        QCOMPARE(textOf("a"), "Wir haben gewonnen.\nSchön!\n");
        QCOMPARE(runDroll({"import", study_, folder_->filePath("in/stranger.srt"), "--transcripts"}).exitCode, 1);
        QCOMPARE(runDroll({"import", study_, folder_->filePath("in"), "--tier", "x"}).exitCode, 2);
    }

    void transcriptsAreFoundExportedAndRemoved() {
        DROLL_CONTAINS(runDroll({"search", study_, "x"}).err, "no transcripts yet");
        const QString path = subtitles("x.srt", "Sehr schön");
        drollText({"import", study_, path, "--transcripts", "--video", "b/c"});
        QCOMPARE(drollJson({"search", study_, "sehr schon"})["hits"].toArray(),
                 (QJsonArray{QJsonObject{{"video", "b/c"}, {"start", 4}, {"end", 6}, {"text", "Sehr schön"}}}));
        drollText({"export", study_, "--format", "srt", "-o", folder_->filePath("out")});
        QCOMPARE(readFile(folder_->filePath("out/b%2Fc.srt")), readFile(path) + '\n');
        drollText({"transcripts", study_, "--video", "b/c", "--remove"});
        QVERIFY(drollJson({"transcripts", study_})["transcripts"].toArray().isEmpty());
        drollText({"import", study_, folder_->filePath("out"), "--transcripts"});
        QCOMPARE(textOf("b/c"), "Sehr schön\n");
    }

    void aCorrectedTranscriptIsReplacedOnlyOnRequest() {
        StudyFile file = StudyFile::open(study_, Access::Write);
        putTranscript(file, "d", {Transcript::Origin::Aligned, "m", splitSentences(wordsWithin("Mine.", {0s, 1s}))});
        const QString path = subtitles("d.srt", "Theirs.");
        DROLL_CONTAINS(runDroll({"import", study_, path, "--transcripts"}).err, "corrected transcript");
        QCOMPARE(textOf("d"), "Mine.\n");
        DROLL_CONTAINS(drollText({"import", study_, path, "--transcripts", "--video", "d"}), "replaces");
        QCOMPARE(textOf("d"), "Theirs.\n");
    }

    void storedTranscriptsAreUndoneAndChecked() {
        StudyFile file = StudyFile::open(study_, Access::Write);
        const Transcript transcript{Transcript::Origin::Transcribed, "m",
                                    splitSentences(wordsWithin("it's \"ü\" 😀", {0s, 99h}))};
        putTranscript(file, "a", transcript);
        QVERIFY(recordChanges(file, [&] { putTranscript(file, "a", transcript); }).isEmpty());
        replayChanges(file, recordChanges(file, [&] { removeVideo(file, "a"); }), Replay::Undo);
        QCOMPARE(loadTranscript(file, "a"), transcript);
        file.run("UPDATE transcripts SET sentences = replace(sentences, 'it', 'at')");
        DROLL_CONTAINS(errorOf([&] { (void)loadTranscript(file, "a"); }), "is damaged");
        drollText({"import", study_, subtitles("a.srt", "New."), "--transcripts"});
        QCOMPARE(textOf("a"), "New.\n");
    }
};

DROLL_TEST(TranscriptCommandsTest);

} // namespace droll

#include "transcript_commands_test.moc"
