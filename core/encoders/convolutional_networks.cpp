#include "core/encoders/frozen_layers.h"
#include "core/encoders/image_networks.h"

namespace droll {
namespace {

/// The largest of three lines or columns, at every second one.
Tensor halvedByMaximum(const Tensor& x, std::int64_t axis) {
    const std::int64_t size = x.size(axis);
    Tensor result = x.slice(axis, 0, size, 2).clone(at::MemoryFormat::Contiguous);
    Tensor beforeOdd = result.narrow(axis, 0, size / 2);
    Tensor afterOdd = result.slice(axis, 1);
    const Tensor odd = x.slice(axis, 1, size, 2);
    at::maximum_out(beforeOdd, beforeOdd, odd);
    at::maximum_out(afterOdd, afterOdd, odd.narrow(axis, 0, afterOdd.size(axis)));
    return result;
}

/// How both families begin: a wide convolution, and the maximum over 3 × 3. Each halves the picture.
Tensor throughStem(const FrozenConvolution& stem, const Tensor& pictures) {
    return halvedByMaximum(halvedByMaximum(stem(pictures, Activation::Relu), 1), 2);
}

Tensor pixelMeans(const Tensor& pictures) {
    return pictures.flatten(1, 2).mean(1);
}

struct ResidualBlock {
    std::vector<FrozenConvolution> path = {};
    std::optional<FrozenConvolution> shortcut = {};

    Tensor operator()(const Tensor& x) const {
        Tensor y = x;
        for (std::size_t step = 0; step + 1 < path.size(); ++step) {
            y = path[step](y, Activation::Relu);
        }
        return path.back()(y, Activation::Relu, shortcut ? (*shortcut)(x) : x);
    }
};

FrozenConvolution transformersConvolution(const Weights& weights, std::int64_t in, std::int64_t stride) {
    return {weights / "convolution", weights / "normalization", in, stride};
}

ResidualBlock loadResidualBlock(const Weights& weights, const Architecture& architecture, std::int64_t in,
                                std::int64_t stride) {
    const bool torchvision = architecture.naming == Architecture::Naming::Torchvision;
    const bool bottleneck = weights.has(torchvision ? "conv3" : "layer.2");
    const std::int64_t striding = bottleneck && !architecture.stridesInBottleneck ? 1 : 0;
    ResidualBlock block;
    for (std::int64_t step = 0; step < (bottleneck ? 3 : 2); ++step) {
        const std::int64_t channels = step == 0 ? in : block.path.back().channels();
        const std::int64_t ownStride = step == striding ? stride : 1;
        const QString number = QString::number(step + 1);
        block.path.push_back(
            torchvision ? FrozenConvolution(weights / ("conv" + number), weights / ("bn" + number), channels, ownStride)
                        : transformersConvolution(weights / "layer" / step, channels, ownStride));
    }
    const char* shortcut = torchvision ? "downsample" : "shortcut";
    const std::int64_t out = block.path.back().channels();
    if (stride != 1 || out != in) {
        block.shortcut = torchvision ? FrozenConvolution(weights / shortcut / "0", weights / shortcut / "1", in, stride)
                                     : transformersConvolution(weights / shortcut, in, stride);
        if (block.shortcut->channels() != out) {
            weights.refuse(shortcut);
        }
    }
    return block;
}

struct DenseLayer {
    FrozenBatchNorm norm;
    FrozenConvolution squeeze;
    FrozenConvolution grow;
};

struct DenseBlock {
    std::vector<DenseLayer> layers;
    FrozenBatchNorm norm; ///< Over all that the layers gave.
    std::optional<FrozenConvolution> transition = {};

    Tensor operator()(const Tensor& x) const {
        // Each layer writes behind the channels before it, so nothing is joined again and again.
        const Tensor all = at::empty({x.size(0), x.size(1), x.size(2), norm.gains.size(0)}, x.options());
        all.narrow(3, 0, x.size(3)).copy_(x);
        for (const DenseLayer& layer : layers) {
            all.narrow(3, layer.norm.gains.size(0), layer.grow.channels())
                .copy_(layer.grow(layer.squeeze(layer.norm.rectified(all), Activation::Relu)));
        }
        const Tensor y = norm.rectified(all);
        if (!transition) {
            return pixelMeans(y);
        }
        // The mean over 2 × 2 and the transition commute, and this order takes a quarter of the products.
        const auto pairSums = [](const Tensor& z, std::int64_t axis) {
            const std::int64_t even = z.size(axis) / 2 * 2;
            return z.slice(axis, 0, even, 2) + z.slice(axis, 1, even, 2);
        };
        return (*transition)(pairSums(pairSums(y, 1), 2).mul_(0.25));
    }
};

} // namespace

ImageNetwork loadResNet(const Weights& stored, const Architecture& architecture, const Job& job) {
    const bool torchvision = architecture.naming == Architecture::Naming::Torchvision;
    const Weights weights = torchvision ? stored : stored.levelWith("embedder.embedder.convolution.weight");
    const FrozenConvolution stem = torchvision ? FrozenConvolution(weights / "conv1", weights / "bn1", 3, 2)
                                               : transformersConvolution(weights / "embedder.embedder", 3, 2);
    const auto nameOf = [&](int stage, int index) {
        return torchvision ? QString("layer%1.%2").arg(stage + 1).arg(index)
                           : QString("encoder.stages.%1.layers.%2").arg(stage).arg(index);
    };
    std::vector<ResidualBlock> blocks;
    std::int64_t channels = stem.channels();
    for (int stage = 0; weights.has(nameOf(stage, 0)); ++stage) {
        for (int index = 0; weights.has(nameOf(stage, index)); ++index) {
            job.checkCancelled();
            const bool strides = index == 0 && (stage > 0 || architecture.stridesInFirstStage);
            blocks.push_back(
                loadResidualBlock(weights / nameOf(stage, index), architecture, channels, strides ? 2 : 1));
            channels = blocks.back().path.back().channels();
        }
    }
    if (channels != architecture.outputWidth) {
        weights.refuse(nameOf(0, 0));
    }
    return [stem, blocks = std::move(blocks)](const Tensor& pictures) {
        Tensor x = throughStem(stem, pictures);
        for (const ResidualBlock& block : blocks) {
            x = block(x);
        }
        return pixelMeans(x);
    };
}

ImageNetwork loadDenseNet(const Weights& stored, const Architecture& architecture, const Job& job) {
    const Weights weights = stored / "features";
    const FrozenConvolution stem(weights / "conv0", weights / "norm0", 3, 2);
    std::vector<DenseBlock> blocks;
    std::int64_t channels = stem.channels();
    for (int block = 1; blocks.empty() || blocks.back().transition; ++block) {
        job.checkCancelled();
        const auto nameOf = [&](std::size_t index) {
            return QString("denseblock%1.denselayer%2").arg(block).arg(index + 1);
        };
        std::vector<DenseLayer> layers;
        while (weights.has(nameOf(layers.size()))) {
            const Weights layer = weights / nameOf(layers.size());
            const FrozenConvolution squeeze(layer / "conv1", layer / "norm2", channels);
            layers.push_back({FrozenBatchNorm(layer / "norm1", channels), squeeze,
                              FrozenConvolution(layer / "conv2", std::nullopt, squeeze.channels())});
            channels += layers.back().grow.channels();
        }
        const QString transition = QString("transition%1").arg(block);
        if (weights.has(transition)) {
            blocks.push_back({std::move(layers), FrozenBatchNorm(weights / transition / "norm", channels),
                              FrozenConvolution(weights / transition / "conv", std::nullopt, channels)});
            channels = blocks.back().transition->channels();
        } else {
            blocks.push_back({std::move(layers), FrozenBatchNorm(weights / "norm5", channels)});
        }
    }
    if (channels != architecture.outputWidth) {
        weights.refuse("norm5");
    }
    return [stem, blocks = std::move(blocks)](const Tensor& pictures) {
        Tensor x = throughStem(stem, pictures);
        for (const DenseBlock& block : blocks) {
            x = block(x);
        }
        return x;
    };
}

} // namespace droll
