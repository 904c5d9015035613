#include "tests/player/screen.h"

#include <QCoreApplication>

#include <algorithm>
#include <thread>

using namespace std::chrono_literals;

namespace droll {

using testing::Screen;

/// With no sound device.
class PlayerTest : public QObject {
    Q_OBJECT

    testing::VideoFolder folder_;
    QString long_;
    QString short_;

private slots:
    void initTestCase() {
        testing::useOwnSoundServer(folder_);
        long_ = folder_.write("long.mp4", {20s, {.size = {320, 180}, .keyFrameInterval = 100}});
        short_ = folder_.write("short.mp4", {1s, {.size = {320, 180}, .sampleRate = 48000}});
    }

    void opensPausedOnTheFirstFrame() {
        Screen screen(long_);
        QVERIFY(!screen.player.isOpen());
        DROLL_EVENTUALLY(screen.shownIndex() == 0);
        QCOMPARE(screen.opened.size(), 1);
        QCOMPARE(screen.player.duration(), 20s);
        QCOMPARE(screen.player.position(), 0s);
        QVERIFY(screen.player.hasPicture() && !screen.player.hasSound() && !screen.player.isPlaying());
    }

    void playsAFileWithSoundToItsEndAndSaysThatItIsSilent() {
        Screen screen(short_);
        screen.player.play();
        DROLL_EVENTUALLY(screen.ended.size() == 1);
        DROLL_EVENTUALLY(screen.shownIndex() == 24);
        QCOMPARE(screen.player.position(), 1s);
        QCOMPARE(screen.player.clock().current().state, MediaClock::State::Finished);
        QVERIFY(!screen.player.isPlaying());
        QCOMPARE(screen.painted.front(), 0s);
        QVERIFY(std::ranges::is_sorted(screen.painted));
        DROLL_EVENTUALLY(screen.silent.size() == 1);

        const qsizetype runs = screen.runs.size();
        screen.player.play();
        DROLL_EVENTUALLY(screen.ended.size() == 2);
        QCOMPARE(screen.runs.size(), runs);
    }

    void theClockWaitsForTheFirstFrameToBePainted() {
        Player player;
        VideoView view(player);
        const QSignalSpy offered(&player, &Player::pictureChanged);
        std::optional<MediaClock::Run> atFirstPaint;
        connect(&player, &Player::framePainted,
                [&] { atFirstPaint = atFirstPaint.value_or(player.clock().current()); });
        player.open(long_);
        player.play();
        DROLL_EVENTUALLY(offered.size() >= 3); // Closed, opened, decoded.
        QCoreApplication::processEvents();
        QCOMPARE(player.clock().current().id, 0U);

        view.show();
        DROLL_EVENTUALLY(player.position() > 0s);
        QCOMPARE(atFirstPaint.value_or(MediaClock::Run{.id = 1}).id, 0U);
        QCOMPARE(player.clock().run(1).value_or(MediaClock::Run{.start = 1s}).start, 0s);
    }

    void noFrameIsPaintedEarly() {
        Screen screen(long_);
        int early = 0;
        connect(&screen.player, &Player::framePainted, [&](Time start) { early += screen.player.position() < start; });
        screen.player.play();
        DROLL_EVENTUALLY(screen.painted.size() > 12);
        QCOMPARE(early, 0);
    }

    void thePositionMovesBetweenTicks() {
        Screen screen(long_);
        std::optional<Time> moved;
        connect(&screen.player, &Player::runStarted, [&] {
            for (const auto until = MediaClock::Wall::now() + 1ms; MediaClock::Wall::now() < until;) {
            }
            moved = screen.player.position() - screen.player.clock().current().start;
        });
        screen.player.play();
        DROLL_EVENTUALLY(moved.has_value());
        QVERIFY(moved >= 1ms);
    }

    void aSeekBetweenKeyFramesShowsTheFrameThatCoversIt() {
        Screen screen(long_);
        screen.player.seek(5305ms);
        QCOMPARE(screen.player.position(), 5305ms);
        DROLL_EVENTUALLY(screen.shownIndex() == 132);
        QCOMPARE(screen.player.position(), 5305ms);
        screen.player.seek(1h);
        DROLL_EVENTUALLY(screen.shownIndex() == 499);
        QCOMPARE(screen.player.position(), 20s);
        screen.player.seek(-1s);
        DROLL_EVENTUALLY(screen.shownIndex() == 0);
        QCOMPARE(screen.player.position(), 0s);
    }

    void manyQuickSeeksEndOnTheLast() {
        Screen screen(long_);
        DROLL_EVENTUALLY(screen.shownIndex() == 0);
        for (int index = 499; index >= 77; --index) {
            screen.player.seek(index * 40ms);
        }
        DROLL_EVENTUALLY(screen.shownIndex() == 77);
        QVERIFY(screen.painted.size() < 100);
    }

    void aSeekWhilePlayingStartsANewRunThere() {
        Screen screen(long_);
        screen.player.play();
        DROLL_EVENTUALLY(screen.player.position() > 100ms);
        const MediaClock::RunId before = screen.player.clock().current().id;
        screen.player.seek(12345ms);
        QVERIFY(!screen.player.clock().current().running());
        DROLL_EVENTUALLY(screen.player.position() > 12345ms);
        QCOMPARE(screen.player.clock().run(before + 1).value_or(MediaClock::Run{}).start, 12345ms);
    }

    void stepsFollowAVariableFrameRateAndAddUp() {
        const auto kept = [](int index) { return index % 7 == 0 || index % 7 == 1; };
        Screen screen(folder_.write("variable.webm", {12s, {.size = {320, 180}, .pictureCodec = "libvpx"}, kept}));
        screen.player.seek(8500ms); // Within frame 211.
        screen.player.stepFrames(1);
        DROLL_EVENTUALLY(screen.shownIndex() == 217);
        QCOMPARE(screen.player.position(), 217 * 40ms);
        for (int step = 0; step < 5; ++step) {
            screen.player.stepFrames(-1);
        }
        DROLL_EVENTUALLY(screen.shownIndex() == 197);
        screen.player.stepFrames(-1000);
        DROLL_EVENTUALLY(screen.shownIndex() == 0);
        screen.player.stepFrames(1000);
        DROLL_EVENTUALLY(screen.shownIndex() == 295);
    }

    void pausingLeavesTheFrameOfThePosition() {
        Screen screen(long_);
        screen.player.play();
        DROLL_EVENTUALLY(screen.player.position() > 300ms);
        screen.player.pause();
        const Time paused = screen.player.position();
        DROLL_EVENTUALLY(screen.shownIndex() == paused / 40ms);
        QCOMPARE(screen.player.position(), paused);
    }

    void aBlockedWindowStopsTheClockAndPlaybackGoesOnWhereThePictureFroze() {
        Screen screen(long_);
        screen.player.play();
        DROLL_EVENTUALLY(screen.painted.size() > 3);
        while (screen.player.clock().current().running()) {
            std::this_thread::yield();
        }
        const MediaClock::Run frozen = screen.player.clock().current();
        QCOMPARE(frozen.state, MediaClock::State::Stalled);
        QVERIFY(frozen.shownUntil <= screen.painted.back() + 40ms);
        QCOMPARE(frozen.time, frozen.shownUntil + MediaClock::patience);

        DROLL_EVENTUALLY(screen.player.clock().current().id > frozen.id);
        QVERIFY(!screen.stalled.empty() && screen.player.isPlaying());
        const Time resumed = screen.player.clock().run(frozen.id + 1).value_or(MediaClock::Run{}).start;
        QVERIFY(frozen.shownUntil <= resumed && resumed <= frozen.time);
    }

    void aHiddenViewHoldsPlaybackUntilItIsShown() {
        Screen screen(long_);
        screen.player.play();
        QVERIFY(QTest::qWaitFor([&] { return screen.player.clock().current().running(); }, 60000));
        screen.view.hide();
        const qsizetype stalls = screen.stalled.size();
        DROLL_EVENTUALLY(screen.stalled.size() > stalls);
        const Time held = screen.player.position();
        screen.view.show();
        DROLL_EVENTUALLY(screen.player.position() > held);
    }

    void aChangeOfSpeedIsANewRunAtThatSpeed() {
        Screen screen(long_);
        screen.player.play();
        DROLL_EVENTUALLY(!screen.runs.empty());
        screen.player.setSpeed(9);
        QCOMPARE(screen.player.speed(), 2);
        DROLL_EVENTUALLY(screen.player.clock().current().speed == 2);
    }

    void playsSoundAlone() {
        Screen screen(folder_.write("speech.flac", {1s, {.sampleRate = 16000}}));
        screen.player.seek(500ms);
        screen.player.stepFrames(2);
        DROLL_EVENTUALLY(screen.player.position() == 580ms);
        QCOMPARE(screen.view.shownMessage(), "This recording has sound only.");
        screen.player.play();
        DROLL_EVENTUALLY(screen.ended.size() == 1);
        QCOMPARE(screen.player.position(), 1s);
        QVERIFY(screen.painted.empty() && screen.stalled.empty());
    }

    void holdsTheLastFrameWhileTheSoundGoesOn() {
        Screen screen(folder_.write("longer-sound.mkv",
                                    {1s, {.size = {320, 180}, .sampleRate = 48000}, [](int i) { return i < 3; }}));
        screen.player.play();
        DROLL_EVENTUALLY(screen.ended.size() == 1);
        QVERIFY(screen.player.position() >= 1s);
        QCOMPARE(screen.shownIndex(), 2);
    }

    void playsACamcorderFileFromItsFirstFrame() {
        Screen screen(folder_.write("camcorder.ts", {1s, {.size = {320, 180}, .start = 2800ms}}));
        DROLL_EVENTUALLY(screen.shownIndex() == 0);
        screen.player.play();
        DROLL_EVENTUALLY(screen.ended.size() == 1);
        QCOMPARE(screen.painted.front(), 0s);
        QCOMPARE(screen.player.position(), 1s);
    }

    void aMissingFileFailsInPlaceAndTheNextOneOpens() {
        Screen screen(folder_.filePath("gone.mp4"));
        screen.player.play();
        DROLL_EVENTUALLY(screen.failed.size() == 1);
        DROLL_CONTAINS(screen.view.shownMessage(), "does not exist");
        QVERIFY(!screen.player.isOpen() && !screen.player.isPlaying());
        screen.player.open(long_);
        DROLL_EVENTUALLY(screen.shownIndex() == 0);
        QCOMPARE(screen.view.shownMessage(), "");
    }

    void onlyTheLatestOpenCounts() {
        Screen screen(folder_.filePath("gone.mp4"));
        for (int round = 0; round < 20; ++round) {
            screen.player.open(long_);
            screen.player.seek(9s);
            screen.player.open(short_);
        }
        DROLL_EVENTUALLY(screen.shownIndex() == 0);
        QCOMPARE(screen.player.duration(), 1s);
        QCOMPARE(screen.opened.size(), 1);
        QVERIFY(screen.failed.empty());
    }

    void aListenerMayOpenTheNextFileAtTheEnd() {
        Screen screen(short_);
        connect(&screen.player, &Player::ended, [&] { screen.player.open(long_); });
        screen.player.seek(900ms);
        screen.player.play();
        DROLL_EVENTUALLY(screen.opened.size() == 2 && screen.shownIndex() == 0);
        QVERIFY(!screen.player.isPlaying());
    }
};

DROLL_TEST(PlayerTest);

} // namespace droll

#include "player_test.moc"
