// What libFuzzer calls. DROLL_FUZZ_TARGET names the target. libFuzzer's own limits are in wall time, which on a busy
// machine says nothing of the work done, so these two are in processor time.
#include "tests/fuzz/targets.h"

#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <sys/time.h>

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    // `ulimit -S -t` ends the run, with libFuzzer's statistics.
    std::signal(SIGXCPU, [](int) { std::raise(SIGUSR1); });
    std::signal(SIGPROF, [](int) { std::abort(); });
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const droll::fuzz::Target target = droll::fuzz::targets().at(qEnvironmentVariable("DROLL_FUZZ_TARGET"));
    constexpr itimerval longestRun{{}, {10, 0}};
    setitimer(ITIMER_PROF, &longestRun, nullptr);
    target({reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)});
    return 0;
}
