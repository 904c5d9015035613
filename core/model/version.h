#pragma once

namespace droll {

/// Droll's own version, such as "0.1.0". It is written beside every export.
[[nodiscard]] const char* version();

} // namespace droll
