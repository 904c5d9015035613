#include "core/learning/tuned_layers.h"

#include "core/encoders/frozen_transformer.h"
#include "core/networks/attention.h"
#include "core/networks/sequences.h"

namespace droll {

Tensor TunedLayers::Tuned::value() const {
    // Adam's steps do not depend on a gradient's scale, so this is the layers' learning rate as a share of the head's.
    // Weight decay then pulls towards the pretrained values, not towards zero.
    constexpr double pace = 0.15;
    return start.add(change, pace);
}

TunedLayers::TunedLayers(Parameters& parameters, const TunedInputs& inputs)
    : inputs_(inputs), device_(parameters.device()) {
    const Architecture& architecture = *inputs.model.architecture;
    const Weights stored = bertLayers(Weights(*inputs.model.files, Workers({}), {}));
    const auto tuned = [&](const Tensor& start) {
        return Tuned{start.to(device_), parameters.add("tuned", at::zeros(start.sizes()))};
    };
    const auto affine = [&](const Tensor& weight, const Tensor& bias) { return Affine{tuned(weight), tuned(bias)}; };
    // BERT keeps each head's columns together, and `attend` deals them out in turn.
    const Tensor dealt = at::arange(architecture.width).view({architecture.heads, -1}).t().flatten();
    const auto deal = [&](const Tensor& tensor) { return tensor.index_select(0, dealt); };
    for (std::int64_t index = inputs.frozenLayers; index < inputs.frozenLayers + inputs.layers; ++index) {
        const BlockWeights block = readBlockWeights(stored / index, architecture);
        layers_.push_back({affine(deal(block.query.weight), deal(block.query.bias)),
                           affine(at::cat({deal(block.key.weight), deal(block.value.weight)}),
                                  at::cat({deal(block.key.bias), deal(block.value.bias)})),
                           affine(block.merge.weight.index_select(1, dealt), block.merge.bias),
                           affine(block.attentionNorm.weight, block.attentionNorm.bias),
                           affine(block.widen.weight, block.widen.bias), affine(block.narrow.weight, block.narrow.bias),
                           affine(block.feedNorm.weight, block.feedNorm.bias)});
    }
}

std::vector<Tensor> TunedLayers::meansOf(std::span<const std::size_t> texts, bool training) const {
    const Architecture& architecture = *inputs_.model.architecture;
    std::vector<float> values;
    std::vector<Stretch> sequences;
    std::vector<std::int64_t> places;
    std::int64_t place = 0;
    for (const TunedInputs::Piece& piece : inputs_.pieces) {
        QStringList present;
        for (const std::size_t text : texts) {
            if (const QString& words = piece.texts[static_cast<qsizetype>(text)]; !words.isEmpty()) {
                present.append(words);
                places.push_back(place);
            }
            ++place;
        }
        for (const FeatureMatrix& tokens :
             inputs_.encoder->tokenStates(present, inputs_.frozenLayers, piece.mostTokens)) {
            sequences.push_back({values.size() / tokens.width(), tokens.rows()});
            values.insert(values.end(), tokens.values().begin(), tokens.values().end());
        }
    }
    const std::vector<Stretch> seen = wholeSequences(sequences);
    const auto settle = [&](const Affine& norm, const Tensor& residual, const Tensor& update) {
        return at::layer_norm(residual + droll::dropout(update, 0.1, training), {architecture.width},
                              norm.weight.value(), norm.bias.value(), architecture.epsilon);
    };
    Tensor x = at::tensor(values).view({-1, architecture.width}).to(device_);
    for (const Layer& layer : layers_) {
        x = settle(layer.attentionNorm, x,
                   layer.merge(attend(layer.query(x), layer.memory(x), seen, static_cast<int>(architecture.heads))));
        const Tensor wide = layer.widen(x);
        x = settle(layer.feedNorm, x,
                   layer.narrow(architecture.activation == Activation::Relu ? wide.relu() : at::gelu(wide)));
    }
    const std::int64_t pieces = std::ssize(inputs_.pieces);
    return at::zeros({pieces * std::ssize(texts), architecture.width}, x.options())
        .index_copy(0, at::tensor(places).to(device_), droll::meansOf(x, sequences))
        .chunk(pieces);
}

} // namespace droll
