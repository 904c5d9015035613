#include "core/tensors/linear.h"

#include <cmath>

namespace droll {

Tensor linear(const Tensor& x, const Tensor& weight, const Tensor& bias) {
    return at::linear(x, weight, bias);
}

Linear::Linear(Parameters& parameters, const QString& name, std::int64_t in, std::int64_t out, Bias bias) {
    const double bound = 1 / std::sqrt(static_cast<double>(in));
    weight_ = parameters.uniform(name + ".weight", {out, in}, bound);
    if (bias == Bias::With) {
        bias_ = parameters.uniform(name + ".bias", {out}, bound);
    }
}

FrozenLinear::FrozenLinear(const Tensor& weight, const Tensor& bias, Precision /*precision*/)
    : weight_(weight), bias_(bias) {}

Tensor FrozenLinear::operator()(const Tensor& x, Activation activation, const Tensor& residual) const {
    Tensor y = at::linear(x, weight_, bias_);
    if (residual.defined()) {
        y.add_(residual);
    }
    switch (activation) {
    case Activation::Relu:
        return y.relu_();
    case Activation::Gelu:
        return at::gelu(y);
    case Activation::QuickGelu:
        return y.mul_((1.702 * y).sigmoid_());
    case Activation::None:
        break;
    }
    return y;
}

} // namespace droll
