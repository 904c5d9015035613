#pragma once

#include "core/compute/activation.h"
#include "core/compute/curves.h"

#include <cstddef>

namespace droll {

/// In place. It is inlined, so that it gets the instruction set of the kernel that calls it.
[[gnu::always_inline]] inline void activateValues(float* values, std::size_t count, Activation activation) {
    // NOLINTNEXTLINE(bugprone-branch-clone): it does not look inside OpenMP loops.
    if (activation == Activation::Relu) {
#pragma omp simd
        for (std::size_t index = 0; index < count; ++index) {
            values[index] = values[index] < 0 ? 0 : values[index];
        }
    } else if (activation == Activation::Gelu) {
#pragma omp simd
        for (std::size_t index = 0; index < count; ++index) {
            values[index] = quickGelu(values[index]);
        }
    } else if (activation == Activation::QuickGelu) {
#pragma omp simd
        for (std::size_t index = 0; index < count; ++index) {
            values[index] *= quickSigmoid(1.702F * values[index]);
        }
    }
}

} // namespace droll
