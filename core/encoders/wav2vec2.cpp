#include "core/encoders/wav2vec2.h"

#include <algorithm>

namespace droll {
namespace {

constexpr double frontEpsilon = 1e-5;
/// Of the first convolution. Its filters nearly cancel on a steady input, so rounding them would distort silence.
constexpr Precision samplePrecision = Precision::Float32;
/// The front works on so many rows' samples at a time, so that its early layers stay in the cache.
constexpr std::int64_t frontRowsAtOnce = 50;

/// Each row of the result is `kernel` consecutive rows of the contiguous `x`.
Tensor overlappingRows(const Tensor& x, std::int64_t kernel, std::int64_t stride) {
    return x.view({-1}).unfold(0, kernel * x.size(1), stride * x.size(1));
}

/// [out, in, kernel] to the matrix for overlappingRows.
Tensor timeMajor(const Tensor& weight) {
    return weight.transpose(1, 2).reshape({weight.size(0), -1});
}

} // namespace

Tensor Wav2Vec2::TimeConvolution::operator()(const Tensor& x) const {
    const Tensor rows = overlappingRows(x, kernel, stride);
    return norm ? (*norm)(product(rows), Activation::Gelu) : product(rows, Activation::Gelu);
}

Wav2Vec2::Wav2Vec2(const Weights& stored, const Architecture& architecture, bool standardises, const Job& job)
    : weights_(stored.levelWith("feature_projection.projection.weight")), standardises_(standardises),
      normalisesFirst_(architecture.normalisesFirst),
      frontWidth_(loadFront(weights_ / "feature_extractor.conv_layers", architecture)),
      frontNorm_(weights_ / "feature_projection.layer_norm", frontWidth_, architecture.epsilon),
      projection_((weights_ / "feature_projection.projection").linear(architecture.width, frontWidth_)),
      norm_(weights_ / "encoder.layer_norm", architecture.width, architecture.epsilon),
      transformer_(weights_ / "encoder.layers", architecture, job) {
    loadPositions(weights_ / "encoder.pos_conv_embed.conv", architecture.width, job);
}

std::int64_t Wav2Vec2::loadFront(const Weights& layers, const Architecture& architecture) {
    std::int64_t channels = 1;
    front_.reserve(architecture.strides.size());
    for (const std::int64_t stride : architecture.strides) {
        const Weights layer = layers / std::ssize(front_);
        const Tensor weight = layer.get("conv.weight", {anySize, channels, anySize});
        channels = weight.size(0);
        const Tensor bias = (layer / "conv").bias(channels);
        TimeConvolution convolution{weight.size(2), stride,
                                    front_.empty() ? FrozenLinear(timeMajor(weight), bias, samplePrecision)
                                                   : layer.linear(timeMajor(weight), bias)};
        if (!architecture.normalisesOverTime) {
            convolution.norm.emplace(layer / "layer_norm", channels, frontEpsilon);
        } else if (front_.empty()) {
            filters_ = timeMajor(weight).to(at::kDouble);
            filterGains_ = layer.get("layer_norm.weight", {channels});
            filterShifts_ = layer.get("layer_norm.bias", {channels});
        }
        span_ += (convolution.kernel - 1) * step_;
        step_ *= stride;
        front_.push_back(std::move(convolution));
    }
    return channels;
}

void Wav2Vec2::loadPositions(const Weights& weights, std::int64_t width, const Job& job) {
    const Tensor direction = weights.get("parametrizations.weight.original1", {width, anySize, anySize});
    const std::int64_t groupWidth = direction.size(1);
    const std::int64_t kernel = direction.size(2);
    if (width % groupWidth != 0) {
        weights.refuse("parametrizations.weight.original1");
    }
    const Tensor gains = weights.get("parametrizations.weight.original0", {1, 1, kernel}) /
                         direction.square().view({-1, kernel}).sum(0).sqrt();
    const Tensor bias = weights.get("bias", {width});
    positionGroups_ = weights.load(width / groupWidth, job, [&](std::int64_t group) {
        const auto part = [&](const Tensor& all) { return all.narrow(0, group * groupWidth, groupWidth); };
        return TimeConvolution{kernel, 1, weights.linear(timeMajor(part(direction) * gains), part(bias))};
    });
}

Wav2Vec2::TimeConvolution Wav2Vec2::firstConvolutionFor(const Tensor& samples) const {
    const TimeConvolution& first = front_.front();
    if (!filters_.defined()) {
        return first;
    }
    // A channel's mean and variance over time follow from those of the few samples that its filter hears. So the norm
    // goes into the filters, and their long output is never held whole. A bias would cancel.
    const Tensor heard = overlappingRows(samples, first.kernel, first.stride).to(at::kDouble).contiguous();
    const Tensor mean = heard.mean(0);
    const Tensor centred = heard - mean;
    const Tensor variances = (filters_.mm(centred.t().mm(centred) / heard.size(0)) * filters_).sum(1);
    const Tensor filters = filters_ * (filterGains_ / (variances + frontEpsilon).sqrt()).unsqueeze(1);
    return {first.kernel, first.stride,
            FrozenLinear(filters.to(at::kFloat), (filterShifts_ - filters.mv(mean)).to(at::kFloat), samplePrecision)};
}

Tensor Wav2Vec2::front(const Tensor& samples) const {
    const TimeConvolution first = firstConvolutionFor(samples);
    const std::int64_t rows = rowsFor(samples.size(0));
    const std::int64_t count = (rows + frontRowsAtOnce - 1) / frontRowsAtOnce;
    std::vector<Tensor> pieces(count);
    for (std::int64_t piece = 0; piece < count; ++piece) {
        const std::int64_t last = (piece + 1) * rows / count - 1;
        Tensor x = first(samples.slice(0, piece * rows / count * step_, last * step_ + span_));
        for (std::size_t layer = 1; layer < front_.size(); ++layer) {
            x = front_[layer](x);
        }
        pieces[piece] = x;
    }
    return projection_(frontNorm_(at::cat(pieces)));
}

Tensor Wav2Vec2::positionsOf(const Tensor& x) const {
    const std::int64_t kernel = positionGroups_.front().kernel;
    const std::int64_t groups = std::ssize(positionGroups_);
    const Tensor padded =
        at::constant_pad_nd(x.view({x.size(0), groups, -1}).transpose(0, 1), {0, 0, kernel / 2, (kernel - 1) / 2})
            .contiguous();
    std::vector<Tensor> parts(groups);
    for (std::int64_t group = 0; group < groups; ++group) {
        parts[group] = positionGroups_[group](padded[group]);
    }
    return at::cat(parts, 1);
}

Tensor Wav2Vec2::operator()(const std::vector<Tensor>& windows) const {
    // Each window is normalised by itself before or within the first layer, so overlapping ones share nothing.
    std::vector<Tensor> inputs;
    std::vector<std::int64_t> lengths;
    inputs.reserve(windows.size());
    lengths.reserve(windows.size());
    for (const Tensor& window : windows) {
        Tensor samples = window.unsqueeze(1);
        if (standardises_) {
            samples = samples - samples.mean();
            samples.div_((samples.square().mean() + 1e-7).sqrt());
        }
        const Tensor x = front(samples);
        inputs.push_back(x + positionsOf(x));
        lengths.push_back(x.size(0));
    }
    const Tensor x = at::cat(inputs);
    return normalisesFirst_ ? norm_(transformer_.all(x, lengths)) : transformer_.all(norm_(x), lengths);
}

} // namespace droll
