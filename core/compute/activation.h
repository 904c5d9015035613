#pragma once

#include <cstdint>

namespace droll {

enum class Activation : std::uint8_t { None, Relu, Gelu, QuickGelu };

} // namespace droll
