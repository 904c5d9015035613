#include "core/capture/media_clock.h"
#include "tests/support/testing.h"

#include <random>

using namespace std::chrono_literals;

namespace droll {

class MediaClockTest : public QObject {
    Q_OBJECT

    using State = MediaClock::State;
    MediaClock::Wall::time_point wall_;

    MediaClock makeClock() {
        return MediaClock([this] { return wall_; });
    }

private slots:
    void aRunKeepsItsExactEndAfterTheNextHasStarted() {
        MediaClock clock = makeClock();
        const auto first = clock.start(10s, 2);
        wall_ += 300ms;
        clock.set(1s);
        wall_ += 1s;
        QCOMPARE(clock.now(), Time(1s));
        clock.start(1s);
        wall_ += 50ms;
        QCOMPARE(clock.now(), Time(1050ms));
        QCOMPARE(clock.run(first)->start, Time(10s));
        QCOMPARE(clock.run(first)->shownUntil, Time(10600ms));
        QCOMPARE(clock.run(first)->state, State::Stopped);
    }

    void aFrozenPictureEndsTheRunWithNobodyLooking() {
        MediaClock clock = makeClock();
        clock.start(0s, 1, 40ms);
        wall_ += 130ms;
        QCOMPARE(clock.current().shownUntil, Time(40ms));
        clock.moveHorizon(160ms);
        QCOMPARE(clock.current().shownUntil, Time(130ms));
        wall_ += 2s;
        clock.moveHorizon(3s);
        QCOMPARE(clock.current().state, State::Stalled);
        QCOMPARE(clock.current().shownUntil, Time(160ms));
        QCOMPARE(clock.now(), Time(260ms));
    }

    void aRunFinishesExactlyAtTheEnd() {
        MediaClock clock = makeClock();
        clock.start(0s, 1, MediaClock::unbounded, 1234ms);
        wall_ += 5s;
        QCOMPARE(clock.current().state, State::Finished);
        QCOMPARE(clock.current().shownUntil, Time(1234ms));
    }

    void steeringFollowsJitterySoundAndNeverGoesBack() {
        std::mt19937 random(1);
        MediaClock clock = makeClock();
        clock.start(0s);
        Time before{};
        for (Time elapsed = 10ms; elapsed < 60s; elapsed += 10ms) {
            wall_ += 10ms;
            const Time sound = elapsed * 1001 / 1000 - 200ms;
            clock.steer(sound + 1ms * (random() % 31) - 15ms);
            QVERIFY(clock.now() - before >= 8999us && clock.now() - before <= 11001us);
            before = clock.now();
            QVERIFY(elapsed < 5s || std::chrono::abs(before - sound) < 5ms);
        }
    }
};

DROLL_TEST(MediaClockTest);

} // namespace droll

#include "media_clock_test.moc"
