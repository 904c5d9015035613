#include "core/tensors/linear.h"

#include "core/compute/product.h"
#include "core/model/job.h"
#include "core/tensors/rows_of.h"
#include "core/tensors/shared_products.h"

#include <cmath>

namespace droll {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

/// Threads share the result's rows.
Tensor productOf(const Tensor& left, Vectors vectors, const RoundedVectors& right, const Finish& finish = {}) {
    constexpr std::int64_t fewestRows = 48;
    Tensor result = at::empty({left.size(vectors == Vectors::Rows ? 0 : 1), static_cast<std::int64_t>(right.count)});
    const InRows factor = rowsOf(left);
    const OutRows rows = rowsOf(result);
    const auto multiplyRows = [&](std::size_t first, std::size_t end) {
        const std::size_t count = end - first;
        multiply(vectors == Vectors::Rows ? factor.rowsFrom(first, count) : factor.columnsFrom(first, count), vectors,
                 right, rows.rowsFrom(first, count),
                 {finish.bias, finish.addend.rowsFrom(first, count), finish.activation});
    };
    // About a millisecond's worth, which outweighs the start of a thread.
    constexpr std::size_t fewestMultiplications = 50'000'000;
    const auto all = static_cast<std::size_t>(result.size(0));
    const std::size_t parts = std::min(
        {SharedProducts::threads(), all / fewestRows, all * right.count * right.length / fewestMultiplications});
    if (parts > 1) {
        parallelFor(parts, [&](std::size_t part) { multiplyRows(all * part / parts, all * (part + 1) / parts); });
    } else {
        at::parallel_for(0, result.size(0), fewestRows, multiplyRows);
    }
    return result;
}

Tensor shapedLike(const Tensor& x, const Tensor& matrix) {
    if (x.dim() == 2) {
        return matrix;
    }
    std::vector<std::int64_t> sizes = x.sizes().vec();
    sizes.back() = matrix.size(1);
    return matrix.view(sizes);
}

struct RoundedLinear : torch::autograd::Function<RoundedLinear> {
    static Tensor forward(AutogradContext* context, const Tensor& x, const Tensor& weight, const Tensor& bias) {
        context->save_for_backward({x, weight, bias});
        return productOf(x, Vectors::Rows, roundFactor(rowsOf(weight), Vectors::Rows), {bias.data_ptr<float>()});
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const variable_list saved = context->get_saved_variables();
        const Tensor& x = saved[0];
        const Tensor& weight = saved[1];
        const Tensor gradient = asMatrix(gradients[0]);
        variable_list results(saved.size());
        if (x.requires_grad()) {
            results[0] = productOf(gradient, Vectors::Rows, roundFactor(rowsOf(weight), Vectors::Columns));
        }
        if (weight.requires_grad()) {
            results[1] = productOf(gradient, Vectors::Columns, roundFactor(rowsOf(x), Vectors::Columns));
        }
        if (saved[2].requires_grad()) {
            results[2] = gradient.sum(0);
        }
        return results;
    }
};

} // namespace

Tensor linear(const Tensor& x, const Tensor& weight, const Tensor& bias) {
    // Below this width, rounding costs more than the product saves.
    constexpr std::int64_t narrowest = 16;
    if (!isPlainFloat(x) || std::min(weight.size(0), weight.size(1)) < narrowest) {
        return at::linear(x, weight, bias);
    }
    TORCH_CHECK(x.size(-1) == weight.size(1), "linear: the widths differ");
    return shapedLike(x, RoundedLinear::apply(asMatrix(x), asMatrix(weight),
                                              bias.defined() ? bias.contiguous() : at::zeros({weight.size(0)})));
}

Linear::Linear(Parameters& parameters, const QString& name, std::int64_t in, std::int64_t out, Bias bias) {
    const double bound = 1 / std::sqrt(static_cast<double>(in));
    weight_ = parameters.uniform(name + ".weight", {out, in}, bound);
    if (bias == Bias::With) {
        bias_ = parameters.uniform(name + ".bias", {out}, bound);
    }
}

FrozenLinear::FrozenLinear(const Tensor& weight, const Tensor& bias, Precision precision)
    : bias_(bias.defined() ? bias.contiguous() : at::zeros({weight.size(0)}, weight.options())) {
    TORCH_CHECK(bias_.numel() == weight.size(0), "linear: the bias does not fit");
    if (precision == Precision::Int16 && isPlainFloat(weight)) {
        rounded_ = std::make_shared<const RoundedVectors>(roundLastingFactor(rowsOf(asMatrix(weight))));
    } else {
        weight_ = weight;
    }
}

Tensor FrozenLinear::operator()(const Tensor& x, Activation activation, const Tensor& residual) const {
    if (rounded_) {
        const Tensor matrix = asMatrix(x);
        const Tensor addend = residual.defined() ? asMatrix(residual) : residual;
        const InRows added = addend.defined() ? rowsOf(addend) : OutRows();
        TORCH_CHECK(static_cast<std::size_t>(x.size(-1)) == rounded_->length, "linear: the widths differ");
        TORCH_CHECK(!addend.defined() || (addend.size(0) == matrix.size(0) && added.columns == rounded_->count),
                    "linear: the residual does not fit");
        return shapedLike(x, productOf(matrix, Vectors::Rows, *rounded_, {bias_.data_ptr<float>(), added, activation}));
    }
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
