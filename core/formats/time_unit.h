#pragma once

#include <cstdint>

namespace droll {

/// The unit of a table's times. Auto is the one that the column's name states, or else seconds.
enum class TimeUnit : std::uint8_t { Auto, Seconds, Milliseconds, Minutes };

} // namespace droll
