#pragma once

#include <cstddef>
#include <utility>

namespace droll {

/// While one lives, the large products of `linear` on its thread are shared among so many threads, with the same
/// results as on one. LibTorch's own threads are no option: they spin while they wait, so one other busy program
/// makes them many times slower than a single thread.
class SharedProducts {
public:
    explicit SharedProducts(std::size_t threads) : before_(std::exchange(current, threads)) {}
    ~SharedProducts() { current = before_; }
    SharedProducts(const SharedProducts&) = delete;
    SharedProducts& operator=(const SharedProducts&) = delete;

    [[nodiscard]] static std::size_t threads() { return current; }

private:
    static inline thread_local std::size_t current = 1;
    std::size_t before_;
};

} // namespace droll
