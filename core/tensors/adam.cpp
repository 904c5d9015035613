#include "core/tensors/adam.h"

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
    for (std::size_t index = 0; index < parameters_.size(); ++index) {
        Tensor& parameter = parameters_[index];
        const Tensor gradient = std::exchange(parameter.mutable_grad(), Tensor());
        if (!gradient.defined()) {
            continue;
        }
        means_[index].lerp_(gradient, 0.1);
        squares_[index].mul_(0.999).addcmul_(gradient, gradient, 0.001);
        const Tensor spread = (squares_[index] / (1 - std::pow(0.999, steps_))).sqrt_().add_(1e-8);
        parameter.mul_(1 - learningRate_ * weightDecay_)
            .addcdiv_(means_[index], spread, -learningRate_ / (1 - std::pow(0.9, steps_)));
    }
}

} // namespace droll
