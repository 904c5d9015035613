#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

// Elementary functions without branches or calls, so that the compiler vectorises the loops that use them.
namespace droll {

/// Adding it to a float below 2²² leaves the nearest integer in the low bits.
inline constexpr float roundingShift = 12582912.0F;

/// Relative error under 1e-6, for arguments within ±80; beyond, it stays at its value there.
[[gnu::always_inline]] inline float quickExp(float x) {
    x = x < -80.0F ? -80.0F : x;
    x = x > 80.0F ? 80.0F : x;
    const float shifted = x * 1.442695041F + roundingShift;
    const float twos = shifted - roundingShift;
    // ln 2 in two parts, the first of which multiplies exactly.
    const float r = x - twos * 0.693359375F + twos * 2.12194440e-4F;
    const float series =
        1 + r * (1 + r * (0.5F + r * (1.0F / 6 + r * (1.0F / 24 + r * (1.0F / 120 + r * (1.0F / 720))))));
    return series * std::bit_cast<float>((std::bit_cast<std::uint32_t>(shifted) + 127U) << 23U);
}

[[gnu::always_inline]] inline float quickSigmoid(float x) {
    return 1 / (1 + quickExp(-x));
}

[[gnu::always_inline]] inline float quickTanh(float x) {
    return 2 * quickSigmoid(2 * x) - 1;
}

/// x·Φ(x), with the tail of Φ from Abramowitz and Stegun 26.2.17, whose error is under 1e-7.
[[gnu::always_inline]] inline float quickGelu(float x) {
    const float t = 1 / (1 + 0.2316419F * std::abs(x));
    const float series =
        t * (0.319381530F + t * (-0.356563782F + t * (1.781477937F + t * (-1.821255978F + t * 1.330274429F))));
    const float tail = 0.398942280F * quickExp(-0.5F * x * x) * series;
    return x * (x < 0 ? tail : 1 - tail);
}

} // namespace droll
