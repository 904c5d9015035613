#pragma once

#include "core/tensors/torch.h"

#include <vector>

namespace droll {

/// AdamW (Loshchilov and Hutter 2019) with PyTorch's betas and epsilon. Without decay it is Adam.
class Adam {
public:
    Adam(std::vector<Tensor> parameters, double learningRate, double weightDecay);

    void setLearningRate(double rate) { learningRate_ = rate; }
    /// Applies the gradients and drops them.
    void step();

private:
    std::vector<Tensor> parameters_;
    std::vector<Tensor> means_;
    std::vector<Tensor> squares_;
    double learningRate_;
    double weightDecay_;
    int steps_ = 0;
};

} // namespace droll
