#pragma once

#include <cstddef>

namespace droll {

/// The factors of one step of AdamW.
struct AdamFactors {
    static constexpr float meanRate = 0.1F;     ///< 1 − β₁
    static constexpr float squareRate = 0.001F; ///< 1 − β₂
    static constexpr float epsilon = 1e-8F;

    float shrink = 1;      ///< 1 − learning rate × weight decay
    float stride = 0;      ///< The learning rate, over the mean's bias correction.
    float squareScale = 1; ///< 1 over the square's bias correction.
};

/// Updates the values and both moving averages in one pass.
void updateAdam(const AdamFactors& factors, std::size_t count, const float* gradients, float* values, float* means,
                float* squares);

} // namespace droll
