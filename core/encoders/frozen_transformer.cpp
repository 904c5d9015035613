#include "core/encoders/frozen_transformer.h"

#include <array>
#include <numeric>

namespace droll {
namespace {

struct BlockNames {
    std::array<const char*, 3> attention; ///< Query, key and value.
    const char* merge;
    const char* attentionNorm;
    const char* widen;
    const char* narrow;
    const char* feedNorm;
};

BlockNames blockNamesOf(const Architecture& architecture) {
    if (architecture.naming == Architecture::Naming::OpenAi) {
        return {{}, "attn.out_proj", "ln_1", "mlp.c_fc", "mlp.c_proj", "ln_2"};
    }
    switch (architecture.family) {
    case ModelFamily::Bert:
        return {{"attention.self.query", "attention.self.key", "attention.self.value"},
                "attention.output.dense",
                "attention.output.LayerNorm",
                "intermediate.dense",
                "output.dense",
                "output.LayerNorm"};
    case ModelFamily::Wav2Vec2:
        return {{"attention.q_proj", "attention.k_proj", "attention.v_proj"},
                "attention.out_proj",
                "layer_norm",
                "feed_forward.intermediate_dense",
                "feed_forward.output_dense",
                "final_layer_norm"};
    case ModelFamily::Vit:
        return {{"attention.attention.query", "attention.attention.key", "attention.attention.value"},
                "attention.output.dense",
                "layernorm_before",
                "intermediate.dense",
                "output.dense",
                "layernorm_after"};
    default:
        return {{"self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj"},
                "self_attn.out_proj",
                "layer_norm1",
                "mlp.fc1",
                "mlp.fc2",
                "layer_norm2"};
    }
}

} // namespace

BlockWeights readBlockWeights(const Weights& layer, const Architecture& architecture) {
    const BlockNames names = blockNamesOf(architecture);
    const std::int64_t width = architecture.width;
    const auto attention = [&](std::int64_t part) -> WeightAndBias {
        if (architecture.naming != Architecture::Naming::OpenAi) {
            return (layer / names.attention.at(part)).matrix(width, width);
        }
        return {layer.get("attn.in_proj_weight", {3 * width, width}).narrow(0, part * width, width),
                layer.get("attn.in_proj_bias", {3 * width}).narrow(0, part * width, width)};
    };
    const std::int64_t inner = (layer / names.widen).shapeOf("weight", {anySize, width})[0];
    return {attention(0),
            attention(1),
            attention(2),
            (layer / names.merge).matrix(width, width),
            (layer / names.attentionNorm).norm(width),
            (layer / names.widen).matrix(inner, width),
            (layer / names.narrow).matrix(width, inner),
            (layer / names.feedNorm).norm(width)};
}

Weights bertLayers(const Weights& stored) {
    return stored.levelWith("embeddings.word_embeddings.weight") / "encoder.layer";
}

FrozenTransformer::FrozenTransformer(const Weights& layers, const Architecture& architecture, const Job& job)
    : heads_(architecture.heads), activation_(architecture.activation), normalisesFirst_(architecture.normalisesFirst) {
    if (const QString last = QString::number(architecture.layers - 1); !layers.has(last)) {
        layers.refuse(last);
    }
    blocks_ = layers.load(architecture.layers, job, [&](std::int64_t layer) {
        const BlockWeights stored = readBlockWeights(layers / layer, architecture);
        return Block{layers.linear(stored.query),
                     layers.linear(stored.key),
                     layers.linear(stored.value),
                     layers.linear(stored.merge),
                     FrozenNorm(stored.attentionNorm, architecture.epsilon),
                     layers.linear(stored.widen),
                     layers.linear(stored.narrow),
                     FrozenNorm(stored.feedNorm, architecture.epsilon)};
    });
}

Tensor FrozenTransformer::apply(const Block& block, const Tensor& x, at::IntArrayRef lengths,
                                const Tensor& wanted) const {
    const auto pick = [&](const Tensor& rows) { return wanted.defined() ? rows.index_select(0, wanted) : rows; };
    const Tensor input = normalisesFirst_ ? block.attentionNorm(x) : x;
    Tensor y = attendPacked(block.query(pick(input)), block.key(input), block.value(input), lengths, heads_);
    y = block.merge(y, Activation::None, pick(x));
    if (normalisesFirst_) {
        return block.narrow(block.widen(block.feedNorm(y), activation_), Activation::None, y);
    }
    y = block.attentionNorm(y);
    return block.feedNorm(block.narrow(block.widen(y, activation_), Activation::None, y));
}

Tensor FrozenTransformer::between(Tensor x, at::IntArrayRef lengths, std::size_t from, std::size_t to) const {
    for (std::size_t layer = from; layer < to; ++layer) {
        x = apply(blocks_.at(layer), x, lengths);
    }
    return x;
}

Tensor FrozenTransformer::firsts(Tensor x, at::IntArrayRef lengths, std::size_t lastLayers) const {
    std::vector<std::int64_t> starts(lengths.size());
    std::exclusive_scan(lengths.begin(), lengths.end(), starts.begin(), std::int64_t{0});
    const Tensor wanted = at::tensor(starts).to(x.device());
    // As in transformers' hidden states, the input counts as a layer where there are too few.
    std::vector<Tensor> states;
    for (std::size_t layer = 0; layer < blocks_.size(); ++layer) {
        if (layer + lastLayers > blocks_.size()) {
            states.push_back(x.index_select(0, wanted));
        }
        x = apply(blocks_[layer], x, lengths, layer + 1 == blocks_.size() ? wanted : Tensor());
    }
    states.push_back(x);
    return at::stack(states).mean(0);
}

Tensor sequenceMeans(const Tensor& x, at::IntArrayRef lengths) {
    std::vector<Tensor> means = x.split_with_sizes(lengths);
    for (Tensor& mean : means) {
        mean = mean.mean(0);
    }
    return at::stack(means);
}

} // namespace droll
