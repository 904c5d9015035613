#include "core/encoders/frozen_transformer.h"
#include "core/encoders/image_networks.h"

namespace droll {
namespace {

struct VisionNames {
    const char* patches;
    const char* firstToken;
    const char* positions;
    const char* inputNorm; ///< ViT has none.
    const char* layers;
    const char* outputNorm;
};

VisionNames visionNamesOf(const Architecture& architecture) {
    if (architecture.naming == Architecture::Naming::OpenAi) {
        return {"conv1", "class_embedding", "positional_embedding", "ln_pre", "transformer.resblocks", "ln_post"};
    }
    if (architecture.family == ModelFamily::Clip) {
        return {"embeddings.patch_embedding",
                "embeddings.class_embedding",
                "embeddings.position_embedding.weight",
                "pre_layrnorm",
                "encoder.layers",
                "post_layernorm"};
    }
    return {"embeddings.patch_embeddings.projection",
            "embeddings.cls_token",
            "embeddings.position_embeddings",
            nullptr,
            "encoder.layer",
            "layernorm"};
}

struct VisionTransformer {
    std::int64_t patch;
    FrozenLinear embedding;
    Tensor firstRow;  ///< With its position.
    Tensor positions; ///< Of the patches.
    FrozenTransformer transformer;
    FrozenNorm outputNorm;
    std::optional<FrozenNorm> inputNorm = {};
    std::optional<FrozenLinear> projection = {};

    Tensor operator()(const Tensor& pictures) const {
        const std::int64_t count = pictures.size(0);
        const Tensor patches = pictures.flatten(2)
                                   .unfold(1, patch, patch)
                                   .unfold(2, 3 * patch, 3 * patch)
                                   .reshape({count, positions.size(0), -1});
        Tensor x = at::cat({firstRow.expand({count, 1, -1}), embedding(patches).add_(positions)}, 1).flatten(0, 1);
        const std::vector<std::int64_t> lengths(count, positions.size(0) + 1);
        x = outputNorm(transformer.firsts(inputNorm ? (*inputNorm)(x) : x, lengths));
        return projection ? (*projection)(x) : x;
    }
};

} // namespace

ImageNetwork loadVisionTransformer(const Weights& stored, const Architecture& architecture, QSize size,
                                   const Job& job) {
    using Shape = std::vector<std::int64_t>;
    const VisionNames names = visionNamesOf(architecture);
    const Weights weights = stored.levelWith(names.firstToken);
    const std::int64_t width = architecture.width;
    const Weights patches = weights / names.patches;
    const std::int64_t patch = patches.shapeOf("weight", {width, 3, anySize, anySize})[2];
    const Tensor filters = patches.get("weight", {width, 3, patch, patch});
    const std::int64_t rows = (size.width() / patch) * (size.height() / patch) + 1;
    const bool isVit = architecture.family == ModelFamily::Vit;
    const Tensor positions =
        weights.get(names.positions, isVit ? Shape{1, rows, width} : Shape{rows, width}).view({rows, width});
    const Tensor firstToken = weights.get(names.firstToken, isVit ? Shape{1, 1, width} : Shape{width});
    VisionTransformer network{patch,
                              weights.linear(filters.permute({0, 2, 3, 1}).reshape({width, -1}), patches.bias(width)),
                              firstToken + positions[0],
                              positions.slice(0, 1),
                              FrozenTransformer(weights / names.layers, architecture, job),
                              FrozenNorm(weights / names.outputNorm, width, architecture.epsilon)};
    if (!isVit) {
        network.inputNorm.emplace(weights / names.inputNorm, width, architecture.epsilon);
    }
    if (architecture.naming == Architecture::Naming::OpenAi) {
        network.projection = weights.linear(weights.get("proj", {width, architecture.outputWidth}).t(), {});
    } else if (architecture.projects) {
        network.projection = (stored / "visual_projection").linear(architecture.outputWidth, width);
    }
    return network;
}

} // namespace droll
