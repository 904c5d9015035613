#include "core/storage/edits.h"
#include "core/storage/stored_transcripts.h"
#include "tests/encoders/tiny_models.h"
#include "tests/support/test_video.h"
#include "tests/window/desktop.h"
#include "ui/player/video_view.h"
#include "ui/timeline/timeline.h"
#include "ui/widgets/data_table.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>

using namespace std::chrono_literals;

namespace droll {

using namespace testing;

/// Review's transcripts, on two videos of which the second has one.
class TranscriptsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Desktop> desktop_;

    [[nodiscard]] std::optional<Transcript> stored(const QString& video) const {
        return loadTranscript(StudyFile::open(desktop_->at("s.droll"), Access::Read), video);
    }

    [[nodiscard]] bool comesToSay(const QString& text) const {
        const auto* status = desktop_->shown<QLabel>("transcriptStatus");
        return QTest::qWaitFor([&] { return status->text().startsWith(text); }, Desktop::patienceMs);
    }

    /// Whether the foot of the picture, which is plain otherwise, has something over it.
    [[nodiscard]] bool showsCaption() const {
        auto* view = desktop_->shown<VideoView>();
        const QImage image = view->grab(view->pictureRect()).toImage();
        for (int y = image.height() * 3 / 4; y < image.height() - 2; ++y) {
            if (std::abs(qGray(image.pixel(image.width() / 2, y)) - qGray(image.pixel(4, y))) > 30) {
                return true;
            }
        }
        return false;
    }

    void clickRow(int row) const {
        auto* table = desktop_->shown<DataTable>("transcriptRows");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(row, 0)).center());
    }

    void align(const QString& model) const {
        desktop_->shown<QComboBox>("speechModel")->setCurrentText(model);
        desktop_->click("Align");
    }

private slots:
    void init() {
        desktop_ = std::make_unique<Desktop>();
        const QString study = desktop_->at("s.droll");
        const TestVideo video{6s, {.size = {320, 180}, .framesPerSecond = 10, .sampleRate = 16000}};
        QVERIFY(QFile::copy(writeTestVideo(desktop_->at("a.mkv"), video), desktop_->at("b.mkv")));
        StudyFile file = StudyFile::create(study, Scheme::humor());
        for (const QString name : {"a", "b"}) {
            putVideo(file, {.name = name, .duration = 6s, .mediaPath = desktop_->at(name + ".mkv")});
        }
        const QString subtitles = writeFile(desktop_->at("b.srt"), "1\n00:00:01,500 --> 00:00:02,000\nGuten Tag.\n\n"
                                                                   "2\n00:00:04,500 --> 00:00:05,000\nSchön war's.\n");
        drollText({"import", study, subtitles, "--transcripts"});
        desktop_->open(study);
        desktop_->goTo(Page::Review);
        desktop_->key(Qt::Key_F, Qt::ControlModifier);
    }

    void cleanup() { desktop_.reset(); }

    void aSearchGoesToTheMomentInAnotherVideo() {
        QVERIFY(comesToSay("This video has no transcript"));
        QVERIFY(!desktop_->shown<Timeline>()->shownTrackIds().contains("transcript"));
        // Letters and the space bar are the search field's here, and not Review's shortcuts.
        for (const char letter : QByteArray("schon war")) {
            QTest::keyClick(desktop_->window.windowHandle(), letter);
        }
        QVERIFY(comesToSay("Hits: 1"));
        clickRow(0);
        QCOMPARE(desktop_->document().selectedVideo()->name, "b");
        QCOMPARE(desktop_->document().playhead(), Time(4500ms));
        QTRY_VERIFY_WITH_TIMEOUT(desktop_->shown<Timeline>()->shownTrackIds().contains("transcript"),
                                 Desktop::patienceMs);
    }

    void captionsAndTheListFollowThePlayhead() {
        desktop_->document().selectVideo("b");
        QVERIFY(comesToSay("imported from b.srt"));
        QTRY_VERIFY_WITH_TIMEOUT(desktop_->shown<VideoView>()->shownMessage().isEmpty(), Desktop::patienceMs);
        QVERIFY(!showsCaption());
        auto* timeline = desktop_->shown<Timeline>();
        QTRY_VERIFY_WITH_TIMEOUT(timeline->shownTrackIds().contains("transcript"), Desktop::patienceMs);
        timeline->replot();
        QTest::mouseClick(timeline, Qt::LeftButton, {}, timeline->positionOf("transcript", 4750ms));
        QTRY_VERIFY_WITH_TIMEOUT(showsCaption(), Desktop::patienceMs);
        QCOMPARE(desktop_->shown<DataTable>("transcriptRows")->currentRow(), 1);
        desktop_->choose("Show captions");
        QVERIFY(!showsCaption());
        clickRow(0);
        QCOMPARE(desktop_->document().playhead(), Time(1500ms));
    }

    void anImportAsksForTheTierAndIsUndone() {
        desktop_->click("Import a transcript…");
        desktop_->answer(
            writeFile(desktop_->at("x.TextGrid"),
                      "\"ooTextFile\" \"TextGrid\" 0 6 <exists> 2 \"IntervalTier\" \"coach\" 0 6 1 1 2 \"Yes.\" "
                      "\"IntervalTier\" \"<b>press\" 0 6 1 0 1 \"Happy?\""));
        desktop_->shown<QListWidget>("tiers")->item(1)->setCheckState(Qt::Unchecked);
        desktop_->click("Import");
        QVERIFY(comesToSay("imported from x.TextGrid"));
        desktop_->choose("Export the transcript…");
        desktop_->answer(desktop_->at("out.txt"));
        QCOMPARE(readFile(desktop_->at("out.txt")), "Yes.\n");
        desktop_->document().undoStack().undo();
        QVERIFY(comesToSay("This video has no transcript"));
    }

    void aCorrectionSurvivesAFailureAndIsUndone() {
        desktop_->document().selectVideo("b");
        QVERIFY(comesToSay("imported"));
        const std::optional<Transcript> imported = stored("b");
        desktop_->choose("Correct the text and align it…");
        QCOMPARE(desktop_->shown<QPlainTextEdit>()->toPlainText(), "Guten Tag.\nSchön war's.\n");
        desktop_->shown<QPlainTextEdit>()->setPlainText("Guten Abend.");
        align(desktop_->folder.path());
        DROLL_CONTAINS(desktop_->shown<Banner>("learnBanner")->text(), "config.json");
        QCOMPARE(stored("b"), imported);

        desktop_->choose("Correct the text and align it…");
        align(writeTinyModel(desktop_->at("model"), ModelFamily::Wav2Vec2));
        QVERIFY(comesToSay("corrected"));
        QCOMPARE(stored("b").value().text(), "Guten Abend.\n");
        desktop_->document().undoStack().undo();
        QVERIFY(comesToSay("imported"));
        QCOMPARE(stored("b"), imported);
        desktop_->document().undoStack().redo();
        QVERIFY(comesToSay("corrected"));
    }
};

DROLL_TEST(TranscriptsTest);

} // namespace droll

#include "transcripts_test.moc"
