#include "core/model/trace.h"
#include "tests/support/testing.h"

#include <random>

using namespace std::chrono_literals;

namespace droll {

class TraceTest : public QObject {
    Q_OBJECT

    /// Random steps on a 10 ms grid, with gaps.
    static Trace randomTrace(std::mt19937& random) {
        Trace trace;
        Time now = 10ms * (random() % 300);
        for (unsigned count = random() % 12; count > 0; --count) {
            const Time end = now + 10ms * (1 + random() % 90);
            const double x = static_cast<double>(random() % 5) / 2 - 1;
            trace.append({now, end}, random() % 5 == 0 ? missingPoint : Point{x, random() % 4 == 0 ? missing : -x});
            now = end;
        }
        return trace;
    }

private slots:
    void aFrameIsTheTimeWeightedMeanAndNeedsHalfCovered() {
        Trace trace;
        trace.append({0ms, 100ms}, {1, 0});
        trace.append({100ms, 750ms}, {0.5, -1});
        trace.append({1251ms, 2000ms}, {0, 0});
        trace.append({2000ms, 2100ms}, {1, 1});
        const Frames frames = trace.frames(FrameRate(2));
        QCOMPARE(frames.size(), 4U);
        DROLL_NEAR(frames[0][0], 0.6, 1e-12);
        DROLL_NEAR(frames[0][1], -0.8, 1e-12);
        QCOMPARE(frames[1], (Point{0.5, -1}));
        QVERIFY(isMissing(frames[2]));
        QCOMPARE(frames[3], (Point{0, 0}));
    }

    void aFrameCutShortByTheMediaCountsItsOwnLength() {
        Trace trace;
        trace.append({0ms, 1100ms}, {1, 1});
        QCOMPARE(trace.frames(FrameRate(2)).size(), 2U);
        QCOMPARE(trace.frames(FrameRate(2), 1200ms).size(), 3U);
        QCOMPARE(trace.frames(FrameRate(2), 1201ms).size(), 2U);
    }

    void theLaterTraceWinsWhereverItIsRated() {
        std::mt19937 random(1);
        for (int round = 0; round < 500; ++round) {
            const Trace earlier = randomTrace(random);
            const Trace later = randomTrace(random);
            Trace both = earlier;
            both.overlay(later);
            for (Time time = 5ms; time < 14s; time += 10ms) {
                const Point expected = isMissing(later.at(time)) ? earlier.at(time) : later.at(time);
                DROLL_NEAR(both.at(time)[0], expected[0], 0);
                DROLL_NEAR(both.at(time)[1], expected[1], 0);
            }
        }
    }

    void framesEqualTheMeanOfFineSamples() {
        std::mt19937 random(2);
        for (int round = 0; round < 300; ++round) {
            const Trace trace = randomTrace(random);
            const FrameRate rate(std::array{0.5, 2.0, 10.0}[round % 3]);
            const Frames frames = trace.frames(rate);
            for (std::size_t frame = 0; rate.startOf(frame) < 14s; ++frame) {
                double sum = 0;
                int rated = 0;
                int all = 0;
                for (Time time = rate.startOf(frame); time < rate.startOf(frame + 1); time += 10ms, ++all) {
                    if (const double y = trace.at(time)[1]; !isMissing(y)) {
                        sum += y;
                        ++rated;
                    }
                }
                DROLL_NEAR(frame < frames.size() ? frames[frame][1] : missing, 2 * rated >= all ? sum / rated : missing,
                           1e-12);
            }
        }
    }
};

DROLL_TEST(TraceTest);

} // namespace droll

#include "trace_test.moc"
