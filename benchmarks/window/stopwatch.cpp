#include "benchmarks/window/stopwatch.h"

#include <QGuiApplication>

#include <filesystem>
#include <fstream>
#include <sys/resource.h>
#include <thread>
#include <unistd.h>

using namespace std::chrono_literals;

namespace droll {
namespace {

Milliseconds clockTime(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

/// The clock on the wall, which stands still while this thread is ready to run and waits for a core.
Milliseconds unhinderedTime() {
    const auto queued = [] {
        std::int64_t running = 0;
        std::int64_t waiting = 0;
        std::ifstream("/proc/thread-self/schedstat") >> running >> waiting;
        return std::chrono::nanoseconds(waiting);
    };
    for (;;) {
        const auto before = queued();
        const Milliseconds now = clockTime(CLOCK_MONOTONIC);
        if (queued() == before) {
            return now - before;
        }
    }
}

Milliseconds processorTimeOfOthers() {
    rusage children{};
    getrusage(RUSAGE_CHILDREN, &children);
    return clockTime(CLOCK_PROCESS_CPUTIME_ID) - clockTime(CLOCK_THREAD_CPUTIME_ID) +
           std::chrono::seconds(children.ru_utime.tv_sec + children.ru_stime.tv_sec) +
           std::chrono::microseconds(children.ru_utime.tv_usec + children.ru_stime.tv_usec);
}

/// Pages keep their workers to themselves, so the kernel is asked.
bool otherThreadsSleep() {
    for (const auto& thread : std::filesystem::directory_iterator("/proc/self/task")) {
        std::string status;
        std::getline(std::ifstream(thread.path() / "stat"), status);
        if (thread.path().filename() != std::to_string(getpid()) && !status.empty() &&
            status[status.rfind(')') + 2] != 'S') {
            return false;
        }
    }
    return true;
}

Timing timeTurn(const std::function<void()>& first) {
    const Milliseconds before = unhinderedTime();
    const Milliseconds processorBefore = clockTime(CLOCK_THREAD_CPUTIME_ID);
    first();
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    const Milliseconds used = clockTime(CLOCK_THREAD_CPUTIME_ID) - processorBefore;
    return {.stall = unhinderedTime() - before, .stallProcessorTime = used};
}

} // namespace

void Timing::keepWorse(const Timing& other) {
    untilResult = std::max(untilResult, other.untilResult);
    processorTime = std::max(processorTime, other.processorTime);
    if (other.stall > stall) {
        stall = other.stall;
        stallProcessorTime = other.stallProcessorTime;
    }
}

Timing timeInput(const std::function<void()>& input, const std::function<bool()>& done) {
    const Milliseconds start = clockTime(CLOCK_MONOTONIC);
    const Milliseconds othersAtStart = processorTimeOfOthers();
    Timing timing;
    Milliseconds own{};
    const auto turn = [&](const std::function<void()>& first) {
        const Timing one = timeTurn(first);
        timing.keepWorse(one);
        own += one.stallProcessorTime;
        return one.stallProcessorTime;
    };
    turn(input);
    // One turn may hand work to the next, so the result stands once several in a row had nothing to do.
    for (int idleTurns = 0; idleTurns < 4;) {
        if (idleTurns == 0) {
            timing.untilResult = clockTime(CLOCK_MONOTONIC) - start;
        }
        if (timing.untilResult > 10min) {
            qFatal("The window does not come to rest");
        }
        const bool quiet = done() && otherThreadsSleep();
        idleTurns = turn([] {}) < 0.5ms && quiet ? idleTurns + 1 : 0;
        if (!quiet) {
            std::this_thread::sleep_for(timing.untilResult < 200ms ? 1ms : 10ms);
        } else if (idleTurns > 0) {
            QGuiApplication::sync();
        }
    }
    timing.processorTime = own + processorTimeOfOthers() - othersAtStart;
    return timing;
}

Timing timePlayback(const std::function<void()>& input, Milliseconds span) {
    Timing timing = timeTurn(input);
    for (const Milliseconds end = clockTime(CLOCK_MONOTONIC) + span; clockTime(CLOCK_MONOTONIC) < end;) {
        std::this_thread::sleep_for(2ms);
        timing.keepWorse(timeTurn([] {}));
    }
    return timing;
}

double peakMegabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

} // namespace droll
