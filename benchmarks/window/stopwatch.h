#pragma once

#include <QString>

#include <chrono>
#include <functional>

namespace droll {

using Milliseconds = std::chrono::duration<double, std::milli>;

/// What an input cost.
struct Timing {
    Milliseconds untilResult{};
    Milliseconds processorTime{}; ///< Of all threads, and of the programs that they ran.
    /// The longest turn of the event loop. It counts waits for locks, workers, the disk and the display server, and
    /// leaves out the time in which other programs had the processor.
    Milliseconds stall{};
    Milliseconds stallProcessorTime{};

    /// Keeps the slower result and the longer stall.
    void keepWorse(const Timing& other);
};

/// Gives the input, and turns the event loop until `done` holds and every other thread sleeps. The input and the turn
/// that repaints after it count as one stall. Call it on the GUI thread, on Linux.
[[nodiscard]] Timing timeInput(const std::function<void()>& input, const std::function<bool()>& done);
/// For an input that starts playback, which never comes to rest: the stalls of the time that follows, and no result.
[[nodiscard]] Timing timePlayback(const std::function<void()>& input, Milliseconds span);

/// Of this process, so far.
[[nodiscard]] double peakMegabytes();

} // namespace droll
