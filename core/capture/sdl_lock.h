#pragma once

#include <mutex>

namespace droll {

/// Held while one of SDL's subsystems starts or ends, which no two threads may do at once.
inline std::mutex subsystemMutex;

} // namespace droll
