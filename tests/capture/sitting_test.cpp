#include "tests/capture/rig.h"

#include <random>

using namespace std::chrono_literals;
using namespace droll::testing;

namespace droll {

class SittingTest : public QObject {
    Q_OBJECT

    using Phase = Sitting::Phase;
    using News = Sitting::News;

private slots:
    void theFirstAndTheLastFrameAreRatedAndChangesKeepTheirTime() {
        Rig rig(5100ms);
        rig.sitting->play();
        QCOMPARE(rig.sitting->phase(), Phase::Countdown);
        rig.passUntil(2s);
        QCOMPARE(rig.sitting->phase(), Phase::Recording);
        rig.tilt(1, -1);
        rig.passUntil(1h);
        const Trace take = rig.stored();
        QCOMPARE(take.ratedRanges(), (Spans{{0s, 5100ms}}));
        QCOMPARE(take.at(2s + Rig::poll - 1us), (Point{0, 0}));
        QCOMPARE(take.at(2s + Rig::poll), (Point{1, -1}));
        QCOMPARE(take.frames(FrameRate(2), 5100ms).size(), 11U);
        QVERIFY(rig.sitting->unrated().empty());
        QCOMPARE(rig.passes().size(), 1U);
        QCOMPARE(rig.passes()[0].source, "Test pad");
    }

    void aResumeRunsUpUnrecordedEvenIfItIsPausedInBetween() {
        Rig rig(60s);
        rig.playUntil(10s);
        rig.sitting->pause();
        rig.tilt(1, 0);
        rig.sitting->play();
        QCOMPARE(rig.sitting->position(), Time(7s));
        QCOMPARE(rig.sitting->phase(), Phase::RunUp);
        rig.passUntil(8s);
        rig.sitting->pause();
        rig.sitting->play();
        QCOMPARE(rig.sitting->position(), Time(7s));
        rig.passUntil(12s);
        rig.sitting->pause();
        QCOMPARE(rig.stored().ratedRanges(), (Spans{{0s, 12s}}));
        QCOMPARE(rig.stored().at(10s - 1us), (Point{0, 0}));
        QCOMPARE(rig.stored().at(10s), (Point{1, 0}));
    }

    void watchingAgainErasesNothingAndRatingAgainIsUndone() {
        Rig rig(60s);
        rig.playUntil(20s);
        rig.sitting->watchAgain();
        rig.sitting->watchAgain();
        QCOMPARE(rig.sitting->position(), Time(10s));
        QCOMPARE(rig.sitting->phase(), Phase::Watching);
        rig.tilt(0, 1);
        rig.passUntil(22s);
        rig.sitting->pause();
        QCOMPARE(rig.stored().at(19s), (Point{0, 0}));
        QCOMPARE(rig.stored().at(20s), (Point{0, 1}));

        rig.tilt(-1, 0);
        rig.sitting->rateAgain();
        rig.passUntil(19s);
        QCOMPARE(rig.sitting->phase(), Phase::RatingAgain);
        rig.sitting->pause();
        rig.playUntil(21s);
        QCOMPARE(rig.stored().at(17s - 1us), (Point{0, 0}));
        QCOMPARE(rig.stored().at(17s), (Point{-1, 0}));
        QCOMPARE(rig.stored().at(19s), (Point{0, 0}));

        rig.sitting->undo();
        QCOMPARE(rig.stored().at(18s), (Point{0, 0}));
        rig.sitting->undo();
        QCOMPARE(rig.stored().end(), Time(20s));
        QCOMPARE(rig.sitting->position(), Time(20s));
        rig.sitting->redo();
        rig.sitting->redo();
        QCOMPARE(rig.stored().at(18s), (Point{-1, 0}));
        QCOMPARE(rig.stored().end(), Time(22s));
        QCOMPARE(rig.passes().size(), 3U);
    }

    void itResumesWhereTheRaterStoppedAndComesBackForWhatWasSkipped() {
        Rig rig(30s);
        rig.playUntil(8s);
        rig.sitting->goTo(20s);
        rig.passUntil(24s);
        rig.reopen();
        QCOMPARE(rig.sitting->position(), Time(24s));
        QVERIFY(!rig.sitting->canUndo());
        rig.playUntil(1h);
        QCOMPARE(rig.sitting->news(), News::UnratedRemains);
        QCOMPARE(rig.sitting->unrated(), (Spans{{8s, 20s}}));
        QCOMPARE(rig.sitting->position(), Time(8s));
    }

    void theCountdownMeasuresTheCentre() {
        Rig rig(60s);
        rig.input.axes = {4500, -4000};
        rig.sitting->play();
        rig.pass(1500ms);
        rig.input.axes = {6000, -4000};
        rig.pass(1400ms);
        rig.input.axes = {4500, -4000};
        rig.passUntil(1s);
        QCOMPARE(rig.stored().at(500ms), (Point{0, 0}));
        const std::vector<PassInfo> passes = rig.passes();
        DROLL_CONTAINS(passes[0].calibration, "\"centre\":4500");
    }

    void aStickHeldOverIsNotTakenForTheCentre() {
        Rig rig(60s);
        rig.tilt(0.54, 0);
        rig.playUntil(1s);
        QCOMPARE(rig.sitting->news(), News::NotAtRest);
        rig.tilt(0, 0);
        rig.passUntil(2s);
        DROLL_NEAR(rig.stored().at(0s)[0], 0.5, 1e-4);
        QCOMPARE(rig.stored().at(1500ms), (Point{0, 0}));
    }

    void unpluggingPausesAndRecordsNoZerosEvenWithTheWindowBlocked() {
        Rig rig(60s);
        rig.playUntil(5s);
        rig.tilt(1, 1);
        rig.passUntil(6s);
        rig.attach(false);
        rig.pass(2s, false);
        rig.pass(Rig::poll);
        QCOMPARE(rig.sitting->news(), News::DeviceChanged);
        rig.sitting->play();
        QCOMPARE(rig.sitting->phase(), Phase::Paused);
        QCOMPARE(rig.stored().ratedRanges(), (Spans{{0s, 6s}}));
        rig.attach(true);
        rig.pass(Rig::poll);
        rig.sitting->play();
        QCOMPARE(rig.sitting->phase(), Phase::Countdown);
        QCOMPARE(rig.sitting->position(), Time(3s));
    }

    void skippingRecordsThreeSecondsPastEachClip() {
        Rig rig(200s, {{10200ms, 20s}, {25s, 30s}, {100s, 110s}});
        const WallTime began = rig.input.at;
        rig.playUntil(1h);
        QCOMPARE(rig.stored().ratedRanges(), (Spans{{10s, 33s}, {100s, 113s}}));
        QVERIFY(rig.input.at - began < 46s);
        QVERIFY(rig.sitting->unrated().empty());
    }

    void aFrozenPictureIsNotRatedAndALongBreakGetsARunUp() {
        Rig rig(60s);
        rig.player.horizon = 10s;
        rig.playUntil(10s);
        rig.tilt(1, 1);
        rig.pass(2s, false);
        QCOMPARE(rig.stored().ratedRanges(), (Spans{{0s, 10s}}));
        rig.player.play();
        rig.pass(Rig::poll);
        QCOMPARE(rig.sitting->news(), News::WentBack);
        QCOMPARE(rig.sitting->position(), Time(7s));

        // The same place stalls again, and this time it is got past.
        rig.pass(5s);
        rig.player.horizon = MediaClock::unbounded;
        rig.player.play();
        rig.passUntil(12s);
        rig.sitting->pause();
        QCOMPARE(rig.stored().ratedRanges(), (Spans{{0s, 10s}, {10100ms, 12s}}));
        QCOMPARE(rig.sitting->unrated(), (Spans{{12s, 60s}}));
        rig.sitting->undo();
        QVERIFY(rig.stored().empty());
    }

    void timeInWhichTheDeviceWasNotReadIsNotRated() {
        Rig rig(60s);
        rig.playUntil(10s);
        rig.input.live = false;
        rig.pass(2s);
        rig.input.live = true;
        rig.pass(Rig::poll);
        QCOMPARE(rig.stored().ratedRanges(), (Spans{{0s, 10s}}));
        QCOMPARE(rig.sitting->position(), Time(7s));
    }

    void eachPassHasItsSpeed() {
        Rig rig(60s);
        rig.playUntil(4s);
        rig.player.speed = 2;
        rig.player.play();
        rig.passUntil(8s);
        const std::vector<PassInfo> passes = rig.passes();
        QCOMPARE(passes.size(), 2U);
        QCOMPARE(passes[0].speed, 1.0);
        QCOMPARE(passes[1].speed, 2.0);
        QCOMPARE(passes[1].span, (TimeRange{4s, 8s}));
    }

    /// Whatever the rater presses, the file has what the sitting shows, and a value was on the stick at that time.
    void randomSittingsStoreWhatTheyShow() {
        for (unsigned seed = 0; seed < 4; ++seed) {
            std::mt19937 random(seed);
            Rig rig(40s, seed % 2 == 0 ? Spans{} : Spans{{2s, 9s}, {25s, 39s}});
            const std::array commands{&Sitting::play,      &Sitting::play, &Sitting::pause, &Sitting::watchAgain,
                                      &Sitting::rateAgain, &Sitting::undo, &Sitting::redo};
            const auto sideAt = [](Time time) { return time / 2s % 2 == 0 ? 1.0 : -1.0; };
            for (int step = 0; step < 40; ++step) {
                if (random() % 8 == 0) {
                    rig.sitting->goTo(Rig::poll * (random() % 10000));
                }
                (*rig.sitting.*commands[random() % commands.size()])();
                for (unsigned polls = random() % 2500; polls > 0; --polls) {
                    rig.tilt(sideAt(rig.sitting->position() + Rig::poll), 0);
                    rig.pass(Rig::poll);
                }
            }
            rig.sitting->pause();
            const Trace stored = rig.stored();
            QVERIFY(!stored.empty());
            QCOMPARE(stored.ratedRanges(), rig.sitting->take().ratedRanges());
            for (Time time = 50ms; time < 40s; time += 100ms) {
                QVERIFY(isMissing(stored.at(time)) || stored.at(time) == (Point{sideAt(time), 0}));
            }
        }
    }
};

DROLL_TEST(SittingTest);

} // namespace droll

#include "sitting_test.moc"
