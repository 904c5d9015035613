#pragma once

#include <atomic>
#include <cstddef>
#include <functional>

namespace droll {

/// Shares some cores among independent pieces of work, also pieces within pieces. Each piece computes on one thread,
/// so its numbers do not depend on how many there are. Only the thread that made the pool may start the outermost work.
class WorkPool {
public:
    /// With 0, one thread per core.
    explicit WorkPool(int threads);
    ~WorkPool();
    WorkPool(const WorkPool&) = delete;
    WorkPool& operator=(const WorkPool&) = delete;

    /// Calls work(0) … work(count − 1). After an exception no more are begun, and that of the lowest index is rethrown.
    void each(std::size_t count, const std::function<void(std::size_t)>& work);

private:
    [[nodiscard]] bool takeSpare();

    std::atomic<int> spare_;
    int torchThreadsBefore_;
};

} // namespace droll
