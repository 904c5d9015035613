#include "core/compute/adam_update.h"

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/compute/adam_kernels.cpp"
#include <hwy/foreach_target.h>
// It must follow foreach_target.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace droll::HWY_NAMESPACE {

void updateAdamOn(AdamFactors factors, std::size_t count, const float* gradients, float* values, float* means,
                  float* squares) {
#pragma omp simd
    for (std::size_t i = 0; i < count; ++i) {
        means[i] += AdamFactors::meanRate * (gradients[i] - means[i]);
        squares[i] += AdamFactors::squareRate * (gradients[i] * gradients[i] - squares[i]);
        const float spread = std::sqrt(squares[i] * factors.squareScale) + AdamFactors::epsilon;
        values[i] = values[i] * factors.shrink - factors.stride * means[i] / spread;
    }
}

} // namespace droll::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace droll {

HWY_EXPORT(updateAdamOn);

void updateAdam(const AdamFactors& factors, std::size_t count, const float* gradients, float* values, float* means,
                float* squares) {
    HWY_DYNAMIC_DISPATCH(updateAdamOn)(factors, count, gradients, values, means, squares);
}

} // namespace droll
#endif
