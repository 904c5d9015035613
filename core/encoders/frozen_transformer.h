#pragma once

#include "core/encoders/architecture.h"
#include "core/encoders/frozen_layers.h"

namespace droll {

/// One layer's weights. They may be the mapped file itself, so whoever tunes them copies them.
struct BlockWeights {
    WeightAndBias query;
    WeightAndBias key;
    WeightAndBias value;
    WeightAndBias merge;
    WeightAndBias attentionNorm;
    WeightAndBias widen;
    WeightAndBias narrow;
    WeightAndBias feedNorm;
};

[[nodiscard]] BlockWeights readBlockWeights(const Weights& layer, const Architecture& architecture);
/// The level of BERT's or ELECTRA's weights whose parts are its layers, from 0.
[[nodiscard]] Weights bertLayers(const Weights& stored);

/// The layers of every pretrained Transformer. Its input is [rows, width]: sequences that follow each other without
/// padding, of the given lengths.
class FrozenTransformer {
public:
    /// `layers` is the level whose parts are numbered.
    FrozenTransformer(const Weights& layers, const Architecture& architecture, const Job& job);

    [[nodiscard]] std::size_t layerCount() const { return blocks_.size(); }
    /// All rows of the layer `to`, given those of the layer `from`. Layer 0 is the input.
    [[nodiscard]] Tensor between(Tensor x, at::IntArrayRef lengths, std::size_t from, std::size_t to) const;
    [[nodiscard]] Tensor all(const Tensor& x, at::IntArrayRef lengths) const {
        return between(x, lengths, 0, layerCount());
    }
    /// Each sequence's first row, averaged over the last layers. The very last one computes no other rows.
    [[nodiscard]] Tensor firsts(Tensor x, at::IntArrayRef lengths, std::size_t lastLayers = 1) const;

private:
    struct Block {
        FrozenLinear query;
        FrozenLinear key;
        FrozenLinear value;
        FrozenLinear merge;
        FrozenNorm attentionNorm;
        FrozenLinear widen;
        FrozenLinear narrow;
        FrozenNorm feedNorm;
    };

    /// Gives the rows that `wanted` lists, or all if it is undefined.
    [[nodiscard]] Tensor apply(const Block& block, const Tensor& x, at::IntArrayRef lengths,
                               const Tensor& wanted = {}) const;

    std::vector<Block> blocks_;
    std::int64_t heads_;
    Activation activation_;
    bool normalisesFirst_;
};

/// The mean of each sequence's rows.
[[nodiscard]] Tensor sequenceMeans(const Tensor& x, at::IntArrayRef lengths);

} // namespace droll
