#include "tests/support/test_video.h"
#include "tests/support/virtual_pad.h"
#include "tests/window/desktop.h"
#include "ui/annotate/annotate_page.h"

#include <QPlainTextEdit>
#include <QPushButton>

using namespace std::chrono_literals;

namespace droll {

using namespace testing;

class MainPathTest : public QObject {
    Q_OBJECT

    static void exportsWhatTheCommandLineDoes(Desktop& desktop) {
        desktop.goTo(Page::Gold);
        desktop.click("Export CSV…");
        desktop.answer(desktop.at("window.csv"));
        DROLL_CONTAINS(desktop.message(), "Wrote");
        drollText({"gold", desktop.document().path(), "-o", desktop.at("terminal.csv")});
        QCOMPARE(readFile(desktop.at("window.csv")), readFile(desktop.at("terminal.csv")));
        QCOMPARE(readFile(desktop.at("window.recipe.json")), readFile(desktop.at("terminal.recipe.json")));
    }

    /// Holds the stick up and left from 2 s to 4 s, and plays until all is rated.
    static void rate(Desktop& desktop, VirtualPad& pad) {
        auto* page = desktop.shown<AnnotatePage>();
        DROLL_AWAIT(page->booth().sitting() != nullptr && page->input()->latest().setup->device.label() == pad.name() &&
                    page->input()->latest().live);
        const Sitting& sitting = *page->booth().sitting();
        const auto steerUntilPaused = [&] {
            const bool joking = TimeRange{2s, 4s}.contains(sitting.position());
            pad.tilt(joking ? -1 : 0, joking ? 1 : 0);
            return sitting.phase() == Sitting::Phase::Paused;
        };
        do {
            pad.press(VirtualPad::PlayPause);
            DROLL_AWAIT(sitting.phase() != Sitting::Phase::Paused);
            DROLL_AWAIT(steerUntilPaused());
        } while (!sitting.unrated().empty() && !QTest::currentTestFailed());
        DROLL_AWAIT(page->booth().settled() && !desktop.document().busy() && !desktop.study().takes.empty());
    }

private slots:
    void aTakeFromTheGamepadIsExportedAsByTheCommandLine() {
        VirtualPad pad;
        Desktop desktop;
        desktop.click("New study…");
        desktop.shown<QWidget>("newStudyPath")->findChild<QLineEdit*>()->setText(desktop.at("pilot"));
        desktop.click("Create");
        desktop.click("Add videos…");
        desktop.answer(writeTestVideo(desktop.at("coach01_a.mp4"), {.duration = 9s}));
        desktop.goTo(Page::Annotate);
        QTest::keyClicks(desktop.shown<QLineEdit>("raterName"), "rater01\r");
        rate(desktop, pad);
        exportsWhatTheCommandLineDoes(desktop);

        const QList<QStringList> rows = cellsOf(QString::fromUtf8(readFile(desktop.at("window.csv"))));
        QCOMPARE(rows.size(), 1 + 9);
        QCOMPARE(rows[3].mid(0, 5).join(','), "coach01,coach01_a,2,4,1");
        QCOMPARE(rows[3][7], "self-enhancing");
        QCOMPARE(rows[8].mid(2).join(','), "7,9,0,0,0,,0,1");
    }

    void droppedRatingsBecomeAStudy() {
        Desktop desktop;
        writeDarma(desktop.at("ratings/r1/coach_a.csv"), "++..........--..");
        writeDarma(desktop.at("ratings/r2/coach_a.csv"), ".+..+.......-...");
        desktop.open(desktop.at("ratings"));
        DROLL_AWAIT(desktop.shown<QPlainTextEdit>()->toPlainText().contains("coach: coach_a"));
        desktop.click("Import");
        desktop.settle();
        QCOMPARE(desktop.document().path(), desktop.at("ratings.droll"));
        QCOMPARE(desktop.study().raters, (QStringList{"r1", "r2"}));
        exportsWhatTheCommandLineDoes(desktop);
    }

    void badFilesAreExplainedInPlace() {
        Desktop desktop;
        desktop.open(writeFile(desktop.at("letter.droll"), "Dear colleague"));
        DROLL_CONTAINS(desktop.message(), "not a Droll study");
        QCOMPARE(desktop.window.page(), Page::Start);

        desktop.open(
            writeFile(desktop.at("r1/cut.csv"), readFile(writeDarma(desktop.at("r1/cut.csv"), "..")) + "1.5,1"));
        DROLL_AWAIT(desktop.shown<QDialog>()->findChild<Banner*>()->text().contains("cut.csv, line 8"));
        QVERIFY(!desktop.shown<QPushButton>("confirm")->isEnabled());
    }

    void everyPageOpensOnAnEmptyStudy() {
        Desktop desktop;
        drollText({"new", desktop.at("empty.droll")});
        desktop.open(desktop.at("empty.droll"));
        for (int page = 0; page < pageCount; ++page) {
            desktop.goTo(static_cast<Page>(page));
            for (const Qt::Key key : {Qt::Key_Right, Qt::Key_L, Qt::Key_I, Qt::Key_N, Qt::Key_Plus}) {
                desktop.key(key);
            }
            QCOMPARE(desktop.message(), "");
        }
        QCOMPARE(desktop.window.size(), QSize(1366, 768));
    }
};

DROLL_TEST(MainPathTest);

} // namespace droll

#include "main_path_test.moc"
