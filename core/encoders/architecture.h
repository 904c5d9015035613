#pragma once

#include "core/compute/activation.h"
#include "core/encoders/pretrained_model.h"

#include <QJsonObject>

#include <vector>

namespace droll {

/// What a model's config.json says, with the defaults of transformers. Sizes that the weights show are left to them.
struct Architecture {
    /// Who named the weights.
    enum class Naming : std::uint8_t { Transformers, Torchvision, OpenAi };

    ModelFamily family = ModelFamily::TorchScript;
    Naming naming = Naming::Transformers;
    std::int64_t outputWidth = 0;

    // Of a Transformer.
    std::int64_t width = 0;
    std::int64_t heads = 0;
    std::int64_t layers = 0;
    double epsilon = 0;
    Activation activation = Activation::Gelu;
    bool normalisesFirst = false; ///< Before attention and the feed-forward layers, not after them.

    // Of XLM-RoBERTa, which is otherwise BERT.
    bool usesSentencePiece = false;
    std::int64_t firstPosition = 0;

    // Of Wav2Vec2.
    std::vector<std::int64_t> strides = {};
    bool normalisesOverTime = false; ///< In the first convolution only, not over the channels in each.
    std::int64_t blank = 0;

    bool projects = false;            ///< CLIP, into the space that it shares with texts.
    bool stridesInFirstStage = false; ///< ResNet.
    bool stridesInBottleneck = false; ///< ResNet: in a block's first convolution, not its second.
    QJsonObject timmPreparation = {};
};

/// Throws Error for what Droll cannot run.
[[nodiscard]] Architecture readArchitecture(const ModelFiles& files, const Job& job);

/// The settings of a model's "image_processor" or "feature_extractor". Throws Error if it has none.
[[nodiscard]] QJsonObject readProcessor(const ModelFiles& files, const QString& part, const Job& job);

/// Throws the Error for a setting that Droll cannot follow.
[[noreturn]] void refuseSetting(const QString& model, const QString& key, const QJsonValue& value);

} // namespace droll
