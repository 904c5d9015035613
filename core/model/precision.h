#pragma once

#include <cstdint>

namespace droll {

/// How the factors of large matrix products are rounded on a processor. Sums and everything else are float32.
enum class Precision : std::uint8_t {
    Int16, ///< To 16 bits with a scale per row, which is finer than bfloat16 and faster than float32.
    Float32,
};

} // namespace droll
