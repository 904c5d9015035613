#include "core/tensors/adam.h"

#include "core/compute/adam_update.h"
#include "core/tensors/rows_of.h"

#include <cmath>

namespace droll {

Adam::Adam(std::vector<Tensor> parameters, double learningRate, double weightDecay)
    : parameters_(std::move(parameters)), learningRate_(learningRate), weightDecay_(weightDecay) {
    for (const Tensor& parameter : parameters_) {
        means_.push_back(at::zeros_like(parameter));
        squares_.push_back(at::zeros_like(parameter));
    }
}

void Adam::step() {
    const at::NoGradGuard noGradients;
    ++steps_;
    const AdamFactors factors{static_cast<float>(1 - learningRate_ * weightDecay_),
                              static_cast<float>(learningRate_ / (1 - std::pow(1.0 - AdamFactors::meanRate, steps_))),
                              static_cast<float>(1 / (1 - std::pow(1.0 - AdamFactors::squareRate, steps_)))};
    for (std::size_t index = 0; index < parameters_.size(); ++index) {
        Tensor& parameter = parameters_[index];
        const Tensor gradient = std::exchange(parameter.mutable_grad(), Tensor());
        if (!gradient.defined()) {
            continue;
        }
        const Tensor& mean = means_[index];
        const Tensor& square = squares_[index];
        if (isPlainFloat(parameter) && parameter.is_contiguous()) {
            updateAdam(factors, parameter.numel(), gradient.contiguous().data_ptr<float>(), parameter.data_ptr<float>(),
                       mean.data_ptr<float>(), square.data_ptr<float>());
        } else {
            mean.lerp_(gradient, AdamFactors::meanRate);
            square.lerp_(gradient.square(), AdamFactors::squareRate);
            const Tensor spread = (square * factors.squareScale).sqrt_().add_(AdamFactors::epsilon);
            parameter.mul_(factors.shrink).addcdiv_(mean, spread, -factors.stride);
        }
    }
}

} // namespace droll
