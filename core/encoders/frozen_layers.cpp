#include "core/encoders/frozen_layers.h"

#include "core/compute/layer_steps.h"

#include <algorithm>
#include <cmath>

namespace droll {
namespace {

/// Of a tensor that is contiguous.
OutRows flatRows(const Tensor& tensor) {
    TORCH_INTERNAL_ASSERT(tensor.is_contiguous());
    const auto columns = static_cast<std::size_t>(tensor.size(-1));
    return {tensor.data_ptr<float>(), static_cast<std::size_t>(tensor.numel()) / columns, columns, columns};
}

/// Off the processor. No norm or convolution is followed by CLIP's activation.
Tensor activatedElsewhere(const Tensor& x, Activation activation) {
    return activation == Activation::Relu ? x.relu() : activation == Activation::Gelu ? at::gelu(x) : x;
}

} // namespace

Tensor FrozenNorm::operator()(const Tensor& x, Activation activation) const {
    if (!x.is_cpu()) {
        return activatedElsewhere(at::layer_norm(x, gains_.sizes(), gains_, shifts_, epsilon_), activation);
    }
    Tensor result = at::empty(x.sizes());
    normaliseRows(flatRows(x), gains_.data_ptr<float>(), shifts_.data_ptr<float>(), static_cast<float>(epsilon_),
                  activation, flatRows(result));
    return result;
}

Tensor attendPacked(const Tensor& queries, const Tensor& keys, const Tensor& values, at::IntArrayRef lengths,
                    std::int64_t heads) {
    Tensor result = at::empty_like(queries);
    const bool everyRowAsks = queries.size(0) == keys.size(0);
    std::int64_t asked = 0;
    std::int64_t first = 0;
    for (const std::int64_t length : lengths) {
        const std::int64_t asking = everyRowAsks ? length : 1;
        if (queries.is_cpu()) {
            attendWithin(flatRows(queries).rowsFrom(asked, asking), flatRows(keys).rowsFrom(first, length),
                         flatRows(values).rowsFrom(first, length), heads, flatRows(result).rowsFrom(asked, asking));
        } else {
            const auto byHead = [&](const Tensor& x, std::int64_t from, std::int64_t count) {
                return x.narrow(0, from, count).view({count, heads, -1}).transpose(0, 1);
            };
            const Tensor key = byHead(keys, first, length);
            const Tensor scores = byHead(queries, asked, asking).bmm(key.transpose(1, 2)) / std::sqrt(key.size(2));
            byHead(result, asked, asking).copy_(scores.softmax(-1).bmm(byHead(values, first, length)));
        }
        asked += asking;
        first += length;
    }
    return result;
}

FrozenBatchNorm::FrozenBatchNorm(const Weights& weights, std::int64_t channels)
    : gains(weights.get("weight", {channels}) / (weights.get("running_var", {channels}) + 1e-5).sqrt()),
      shifts(weights.get("bias", {channels}) - weights.get("running_mean", {channels}) * gains) {}

Tensor FrozenBatchNorm::rectified(const Tensor& pictures) const {
    const std::int64_t channels = gains.size(0);
    if (!pictures.is_cpu()) {
        return at::addcmul(shifts, pictures.narrow(3, 0, channels), gains).relu_();
    }
    Tensor result = at::empty({pictures.size(0), pictures.size(1), pictures.size(2), channels});
    scaleAndRectify(flatRows(pictures).columnsFrom(0, channels), gains.data_ptr<float>(), shifts.data_ptr<float>(),
                    flatRows(result));
    return result;
}

FrozenConvolution::FrozenConvolution(const Weights& weights, const std::optional<Weights>& norm, std::int64_t in,
                                     std::int64_t stride)
    : stride_(stride) {
    Tensor weight = weights.get("weight", {anySize, in, anySize, anySize});
    const std::int64_t out = weight.size(0);
    kernel_ = weight.size(2);
    if (weight.size(3) != kernel_ || kernel_ % 2 == 0 || weights.has("bias")) {
        weights.refuse("weight");
    }
    bias_ = at::zeros({out}, weight.options());
    if (norm) {
        const FrozenBatchNorm folded(*norm, out);
        weight = weight * folded.gains.view({out, 1, 1, 1});
        bias_ = folded.shifts;
    }
    if (!weight.is_cpu()) {
        weight_ = weight;
    } else if (sumsTaps()) {
        product_ = weights.linear(weight.permute({2, 3, 0, 1}).reshape({-1, in}), {});
    } else {
        product_ = weights.linear(weight.permute({0, 2, 3, 1}).reshape({out, -1}), bias_);
    }
}

Tensor FrozenConvolution::patchesOf(const Tensor& pictures) const {
    const std::int64_t height = pictures.size(1);
    const std::int64_t width = pictures.size(2);
    const std::int64_t in = pictures.size(3);
    Tensor patches =
        at::empty({pictures.size(0), (height - 1) / stride_ + 1, (width - 1) / stride_ + 1, kernel_ * kernel_ * in});
    const InRows pixels = flatRows(pictures);
    float* target = patches.data_ptr<float>();
    for (std::int64_t origin = 0; origin < pictures.size(0) * height; origin += height) {
        for (std::int64_t y = 0; y < height; y += stride_) {
            for (std::int64_t x = 0; x < width; x += stride_) {
                const std::int64_t left = x - kernel_ / 2;
                const std::int64_t from = std::max<std::int64_t>(left, 0);
                const std::int64_t count = std::min(left + kernel_, width) - from;
                for (std::int64_t line = y - kernel_ / 2; line <= y + kernel_ / 2; ++line, target += kernel_ * in) {
                    const bool inside = line >= 0 && line < height;
                    if (!inside || count < kernel_) {
                        std::fill_n(target, kernel_ * in, 0.0F);
                    }
                    if (inside) {
                        std::copy_n(pixels.row((origin + line) * width + from), count * in,
                                    target + (from - left) * in);
                    }
                }
            }
        }
    }
    return patches;
}

Tensor FrozenConvolution::operator()(const Tensor& pictures, Activation activation, const Tensor& residual) const {
    if (!product_) {
        const Tensor y =
            at::conv2d(pictures.permute({0, 3, 1, 2}), weight_, bias_, stride_, kernel_ / 2).permute({0, 2, 3, 1});
        return activatedElsewhere(residual.defined() ? y + residual : y, activation).contiguous();
    }
    if (!sumsTaps()) {
        return (*product_)(stride_ == 1 ? pictures : patchesOf(pictures), activation, residual);
    }
    // Each pixel is read and rounded once, where patches would hold it nine times.
    const Tensor taps = (*product_)(pictures);
    Tensor result = at::empty({pictures.size(0), pictures.size(1), pictures.size(2), channels()});
    for (std::int64_t index = 0; index < pictures.size(0); ++index) {
        sumTaps(flatRows(taps[index]), pictures.size(2), kernel_, bias_.data_ptr<float>(),
                residual.defined() ? flatRows(residual[index]) : OutRows(), activation, flatRows(result[index]));
    }
    return result;
}

} // namespace droll
