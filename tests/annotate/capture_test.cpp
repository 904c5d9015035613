#include "tests/annotate/lab.h"
#include "ui/widgets/quadrant_pad.h"

#include <QListWidget>

using namespace std::chrono_literals;
using namespace droll::testing;

namespace droll {

/// What goes wrong in other rating tools, on the real page.
class CaptureTest : public QObject {
    Q_OBJECT

    static void blockUntil(const std::function<bool()>& condition) {
        while (!condition()) {
            std::this_thread::sleep_for(5ms);
        }
    }

private slots:
    void init() { QSettings().clear(); }

    void aBlockedWindowGivesNoWrongOrInventedFrame() {
        Lab lab;
        VirtualPad pad;
        lab.addVideo("a.mp4", {.duration = 5s});
        lab.sitDown(pad.name());
        pad.tilt(1, 1);
        pad.press(VirtualPad::PlayPause);
        DROLL_AWAIT(lab.recordedUntil() > 1s);

        // Once the picture has frozen, the stick does what no frame of the video caused.
        const auto blockedUntil = WallTime::clock::now() + 2s;
        blockUntil([&] { return !lab.page.booth().player().clock().current().running(); });
        pad.tilt(-1, -1);
        blockUntil([&] { return WallTime::clock::now() > blockedUntil && lab.sitting()->rating() == Point{-1, -1}; });
        pad.tilt(1, 1);
        blockUntil([&] { return lab.sitting()->rating() == Point{1, 1}; });
        lab.rateToTheEnd();
        QCOMPARE(lab.frames(), Frames(10, Point{1, 1}));
    }

    void frameZeroIsRatedAfterASlowFirstPicture() {
        Lab lab;
        VirtualPad pad;
        lab.addVideo("a.mp4", {.duration = 2s});
        // A hidden view paints nothing, which to the clock is the same as a decoder that has not delivered.
        QWidget* view = lab.find<QWidget>("annotateVideo");
        view->hide();
        lab.sitDown(pad.name());
        pad.tilt(-1, 1);
        pad.press(VirtualPad::PlayPause);
        DROLL_AWAIT(lab.page.booth().player().isPlaying());
        const auto late = WallTime::clock::now() + 2s;
        DROLL_AWAIT(WallTime::clock::now() > late);
        QCOMPARE(lab.sitting()->position(), Time(0));
        view->show();
        lab.rateToTheEnd();
        QCOMPARE(lab.frames(), Frames(4, Point{-1, 1}));
    }

    void aStickThatIsPulledOutLosesNothingAndAddsNoZeros() {
        Lab lab;
        VirtualPad pad;
        lab.addVideo("a.mp4", {.duration = 4s});
        lab.sitDown(pad.name());
        pad.tilt(1, -1);
        pad.press(VirtualPad::PlayPause);
        DROLL_AWAIT(lab.recordedUntil() > 1s);
        pad.unplug();
        DROLL_AWAIT(lab.paused() && !lab.page.hasUnsavedRatings());
        QVERIFY(lab.stored().end() > 1s);
        pad.plugIn();
        pad.tilt(1, -1);
        lab.use(pad.name());
        lab.rateToTheEnd();
        QCOMPARE(lab.frames(), Frames(8, Point{1, -1}));
    }

    void theMouseRatesSoundWithoutAPicture() {
        Lab lab;
        lab.addVideo("a.flac", {.duration = 2s, .settings = {.sampleRate = 16000}});
        lab.sitDown("Mouse");
        auto* pad = lab.find<QuadrantPad>("annotatePad");
        QTest::mousePress(pad, Qt::LeftButton, {}, pad->positionOf({0.5, -0.5}).toPoint());
        lab.rateToTheEnd();
        QCOMPARE(lab.frames().size(), 4U);
        for (const Point& frame : lab.frames()) {
            DROLL_NEAR(frame[0], 0.5, 0.02);
            DROLL_NEAR(frame[1], -0.5, 0.02);
        }
        QCOMPARE(passesOf(lab.file, "a", "rater01").front().source, "mouse");
    }

    void theKeyboardRatesOneAxis() {
        Lab lab(Scheme::withDimensions({"tension"}));
        lab.addVideo("a.mp4", {.duration = 2s});
        lab.sitDown("Keyboard");
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_C, Qt::Key_Left, Qt::Key_Left, Qt::Key_Up}) {
            lab.key(key);
        }
        lab.rateToTheEnd();
        QCOMPARE(lab.frames().size(), 4U);
        DROLL_NEAR(lab.frames()[3][0], -0.5, 1e-4);
        QVERIFY(isMissing(lab.frames()[3][1]));
        QCOMPARE(passesOf(lab.file, "a", "rater01").front().source, "keyboard");
    }

    void aButtonBoxRatesAPlaylistInRandomOrder() {
        Lab lab;
        VirtualPad box({"Button box", SDL_JOYSTICK_TYPE_UNKNOWN, 0, 6, 0});
        for (const char* name : {"a.mp4", "b.mp4", "c.mp4", "d.mp4"}) {
            lab.addVideo(name, {.duration = 1s});
        }
        putAssignment(lab.file, "rater01", {"a", "b", "c"});
        Protocol protocol;
        protocol.randomOrder = true;
        putProtocol(lab.file, protocol);
        lab.sitDown(box.name());
        const QStringList order = lab.page.booth().playlist();
        QCOMPARE(order.join(""), "bca");
        QCOMPARE(lab.find<QListWidget>("playlist")->item(0)->text(), order[0]);
        box.setButton(3, true);
        DROLL_AWAIT(lab.sitting()->rating() == (Point{0, 1}));
        box.press(5);
        DROLL_AWAIT(!lab.paused());
        lab.rateToTheEnd();
        QCOMPARE(lab.frames(order[0]), Frames(2, Point{0, 1}));
        lab.key(Qt::Key_N);
        QCOMPARE(lab.page.booth().video().name, order[1]);
    }
};

DROLL_TEST(CaptureTest);

} // namespace droll

#include "capture_test.moc"
