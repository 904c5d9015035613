#include "tests/annotate/lab.h"
#include "ui/annotate/playlist_view.h"
#include "ui/annotate/reaction_panel.h"

#include <QSignalSpy>

using namespace std::chrono_literals;
using namespace droll::testing;

namespace droll {

class AnnotatePageTest : public QObject {
    Q_OBJECT

    static void import(Lab& lab, const QString& video, const QString& rater, Time until, const Point& rating) {
        Trace trace;
        trace.append({0s, until}, rating);
        putImportedTrace(lab.file, video, rater, trace, "earlier.csv");
    }

private slots:
    void init() { QSettings().clear(); }

    void theWholeSittingWorksFromThePad() {
        Lab lab;
        VirtualPad pad;
        lab.addVideo("a.mp4", {.duration = 60s});
        lab.addVideo("b.mp4");
        import(lab, "a", "rater01", 20s, {0.5, 0.5});
        lab.sitDown(pad.name());
        QCOMPARE(lab.sitting()->position(), Time(20s));

        pad.tilt(-1, -1);
        pad.press(VirtualPad::WatchAgain);
        DROLL_AWAIT(lab.recordedUntil() > 20500ms && lab.state() == "Recording");
        pad.press(VirtualPad::Mark);
        pad.press(VirtualPad::PlayPause);
        DROLL_AWAIT(lab.frames().size() > 40 && lab.document.study()->marks.size() == 1);
        QCOMPARE(lab.frames()[39], (Point{0.5, 0.5}));
        QCOMPARE(lab.frames()[40], (Point{-1, -1}));

        QWidget* strip = lab.find<QWidget>("coverageStrip");
        QTest::mouseClick(strip, Qt::LeftButton, {}, {strip->width() / 6, 20});
        DROLL_NEAR(toSeconds(lab.sitting()->position()), 10, 0.2);
        pad.press(VirtualPad::RateAgain);
        DROLL_AWAIT(lab.state() == "Rating again" && lab.sitting()->position() > 11500ms);
        pad.press(VirtualPad::PlayPause);
        DROLL_AWAIT(lab.frames()[21][0] < 0.5);
        pad.press(VirtualPad::Undo);
        DROLL_AWAIT(lab.frames()[21] == (Point{0.5, 0.5}));
        lab.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        DROLL_AWAIT(lab.frames()[21][0] < 0.5);
        pad.press(VirtualPad::NextVideo);
        DROLL_AWAIT(lab.find<QLabel>("videoTitle")->text() == "b");
    }

    void aRaterSeesOnlyTheirOwnWorkAndIsNotDoubledByACapital() {
        Lab lab;
        lab.addVideo("a.mp4");
        lab.addVideo("b.mp4");
        import(lab, "a", "rater01", 4s, {1, 1});
        import(lab, "b", "rater02", 4s, {1, 1});
        lab.open();
        lab.signIn(" RATER01 ");
        QCOMPARE(lab.page.booth().rater(), "rater01");
        DROLL_AWAIT(lab.sitting() != nullptr);
        QCOMPARE(lab.page.booth().video().name, "b");
        QVERIFY(lab.sitting()->take().empty());
        const auto* playlist = lab.find<PlaylistView>("playlist");
        QCOMPARE(playlist->item(0)->data(PlaylistView::progressRole), 1.0);
        QCOMPARE(playlist->item(1)->data(PlaylistView::progressRole), 0.0);
        QVERIFY(!lab.find<QWidget>("speed")->isVisible());
    }

    void leavingThePageOrTheStudyPausesAndSaves() {
        Lab lab;
        Lab other;
        lab.addVideo("a.mp4", {.duration = 60s});
        lab.sitDown("Mouse");
        lab.key(Qt::Key_Space);
        DROLL_AWAIT(lab.recordedUntil() > 600ms);
        lab.page.hide();
        QVERIFY(lab.paused());
        DROLL_AWAIT(lab.page.booth().settled() && !lab.frames().empty());
        QCOMPARE(lab.stored().end(), lab.recordedUntil());

        lab.page.show();
        lab.key(Qt::Key_Space);
        DROLL_AWAIT(lab.recordedUntil() > 2s);
        lab.document.open(other.study);
        DROLL_AWAIT(lab.document.path() == other.study);
        QVERIFY(lab.stored().end() > 2s);
        QVERIFY(!lab.page.hasUnsavedRatings());
        QVERIFY(lab.page.booth().rater().isEmpty());
    }

    void missingOrReplacedMediaIsToldInPlace() {
        Lab lab;
        const QString media = lab.addVideo("a.mp4");
        putVideo(lab.file,
                 {.name = "b", .mediaPath = writeTestVideo(lab.folder.filePath("b.mp4")), .fingerprint = "1-0"});
        QFile::rename(media, media + ".away");
        lab.open();
        lab.signIn("rater01");
        DROLL_AWAIT(lab.banner("videoBanner").contains("is missing"));
        lab.key(Qt::Key_N);
        DROLL_AWAIT(lab.banner("videoBanner").contains("has changed since"));
        QFile::rename(media + ".away", media);
        lab.key(Qt::Key_P);
        DROLL_AWAIT(lab.sitting() != nullptr);
        QCOMPARE(lab.banner("videoBanner"), "");
        DROLL_CONTAINS(lab.banner("soundBanner"), "no sound");
    }

    void theProtocolLeadsThroughInstructionsReactionTestAndPractice() {
        Lab lab;
        VirtualPad pad;
        lab.addVideo("a.mp4");
        lab.addVideo("practice.mp4", {.duration = 2s});
        import(lab, "practice", "reference", 2s, {0.8, 0.8});
        Protocol protocol;
        protocol.instructions = "Rate <b>humor</b> only.";
        protocol.reactionTest = protocol.freeSpeed = true;
        protocol.practiceVideo = "practice";
        protocol.practiceReference = "reference";
        putProtocol(lab.file, protocol);
        lab.open();
        lab.signIn("rater01");
        QVERIFY(lab.find<QWidget>("instructionsText")->isVisible());
        QTest::mouseClick(lab.find<QWidget>("instructionsReadButton"), Qt::LeftButton);

        auto* reaction = lab.find<ReactionPanel>("reactionPanel");
        auto* chooser = reaction->findChild<QComboBox*>();
        DROLL_AWAIT(chooser->findText(pad.name()) >= 0);
        chooser->setCurrentText(pad.name());
        QTest::mouseClick(lab.find<QWidget>("reactionStartButton"), Qt::LeftButton);
        WallTime noTargetAt;
        const auto reactAfter = [&](Time delay) {
            noTargetAt = reaction->target() ? noTargetAt : WallTime::clock::now();
            const Point to =
                WallTime::clock::now() > noTargetAt + delay ? reaction->target().value_or(Point{}) : Point{};
            pad.tilt(to[0], to[1]);
            return lab.document.study()->reactionTimes.contains("rater01");
        };
        DROLL_AWAIT(reactAfter(200ms));

        DROLL_AWAIT(lab.sitting() != nullptr);
        QCOMPARE(lab.page.booth().video().name, "practice");
        QVERIFY(!lab.find<QWidget>("practiceSummary")->isVisible());
        lab.find<QComboBox>("speed")->setCurrentText("2×");
        pad.tilt(1, 1);
        lab.rateToTheEnd();
        QVERIFY(lab.find<QWidget>("practiceSummary")->isVisible());
        DROLL_CONTAINS(lab.find<QLabel>("practiceSummary")->text(), "1 of 1");
        QCOMPARE(passesOf(lab.file, "practice", "rater01").front().speed, 2.0);
    }

    void ratingByKeysPausesWhenTheyGoToAnotherWindow() {
        Lab lab;
        lab.addVideo("a.mp4");
        lab.sitDown("Keyboard");
        lab.page.activateWindow();
        DROLL_AWAIT(lab.find<QWidget>("desk")->hasFocus());
        lab.key(Qt::Key_Space);
        QVERIFY(!lab.paused());
        QWidget other;
        other.show();
        other.activateWindow();
        DROLL_AWAIT(other.isActiveWindow());
        QVERIFY(lab.paused());
    }

    void fullScreenIsAskedOfTheWindow() {
        Lab lab;
        lab.addVideo("a.mp4");
        lab.sitDown("Mouse");
        const QSignalSpy asked(&lab.page, &AnnotatePage::fullScreenRequested);
        lab.key(Qt::Key_F);
        lab.page.setFullScreen(true);
        QVERIFY(!lab.find<QWidget>("playlist")->isVisible());
        lab.key(Qt::Key_Escape);
        QCOMPARE(QList<QVariantList>(asked), (QList<QVariantList>{{true}, {false}}));
    }
};

DROLL_TEST(AnnotatePageTest);

} // namespace droll

#include "annotate_page_test.moc"
