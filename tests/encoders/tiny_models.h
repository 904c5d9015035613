#pragma once

// Pretrained models with few, random weights, which are the same every time. Link droll_tiny_models.

#include "core/encoders/pretrained_model.h"
#include "tests/hub/model_writers.h"

#include <cmath>
#include <random>

namespace droll::testing {

class TinyWeights {
public:
    void add(const QString& name, const QJsonArray& shape, float centre = 0) {
        int count = 1;
        for (const auto& size : shape) {
            count *= size.toInt();
        }
        const int inputs = count / shape.first().toInt();
        const float reach = shape.size() == 1 ? 0.3F : 2 / std::sqrt(static_cast<float>(inputs));
        std::vector<float> values(count);
        for (float& value : values) {
            value = centre + reach * (static_cast<float>(random_() % 2001) / 1000 - 1);
        }
        tensors_[name] = {shape, rawBytes(values)};
    }

    void layer(const QString& name, const QJsonArray& shape) {
        add(name + ".weight", shape, shape.size() == 1 ? 1 : 0);
        add(name + ".bias", {shape.first()});
    }

    void batchNorm(const QString& name, int channels) {
        layer(name, {channels});
        add(name + ".running_mean", {channels});
        add(name + ".running_var", {channels}, 1);
    }

    /// The names are those of the four parts of attention, the two feed-forward layers and the two norms.
    void blocks(const QString& prefix, const QStringList& names) {
        for (int block = 0; block < layers; ++block) {
            for (qsizetype part = 0; part < names.size(); ++part) {
                layer(QString("%1.%2.%3").arg(prefix).arg(block).arg(names[part]),
                      part >= 6 ? QJsonArray{width} : QJsonArray{part == 4 ? inner : width, part == 5 ? inner : width});
            }
        }
    }

    [[nodiscard]] static QJsonObject transformerConfig(const QString& type) {
        return {{"model_type", type},
                {"hidden_size", width},
                {"num_hidden_layers", layers},
                {"num_attention_heads", 2},
                {"intermediate_size", inner}};
    }

    [[nodiscard]] const RawTensors& tensors() const { return tensors_; }

    static constexpr int width = 24;
    static constexpr int inner = 40;
    static constexpr int layers = 5;

private:
    std::mt19937 random_{7};
    RawTensors tensors_;
};

inline QJsonObject tinyBert(const QString& folder, TinyWeights& weights) {
    QStringList pieces{"[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", ".", ",", "?", "!"};
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        pieces << QString(QChar(letter)) << "##" + QString(QChar(letter));
    }
    writeFile(folder + "/vocab.txt", pieces.join('\n').toUtf8());
    constexpr int width = TinyWeights::width;
    weights.add("bert.embeddings.word_embeddings.weight", {pieces.size(), width});
    weights.add("bert.embeddings.position_embeddings.weight", {64, width});
    weights.add("bert.embeddings.token_type_embeddings.weight", {2, width});
    weights.layer("bert.embeddings.LayerNorm", {width});
    weights.blocks("bert.encoder.layer",
                   {"attention.self.query", "attention.self.key", "attention.self.value", "attention.output.dense",
                    "intermediate.dense", "output.dense", "attention.output.LayerNorm", "output.LayerNorm"});
    QJsonObject config = TinyWeights::transformerConfig("bert");
    config["vocab_size"] = pieces.size();
    config["max_position_embeddings"] = 64;
    return config;
}

inline QJsonObject tinyWav2Vec2(const QString& folder, TinyWeights& weights) {
    QJsonObject vocabulary{{"<pad>", 0}, {"<s>", 1}, {"</s>", 2}, {"<unk>", 3}, {"|", 4}};
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        vocabulary[QString(QChar(letter))] = 5 + letter - 'A';
    }
    writeJson(folder + "/vocab.json", vocabulary);
    writeJson(folder + "/preprocessor_config.json", {{"do_normalize", true}, {"sampling_rate", 16000}});
    constexpr int width = TinyWeights::width;
    const QJsonArray kernels{10, 3, 3, 3, 3, 2, 2};
    for (int layer = 0; layer < kernels.size(); ++layer) {
        weights.add(QString("wav2vec2.feature_extractor.conv_layers.%1.conv.weight").arg(layer),
                    {8, layer == 0 ? 1 : 8, kernels[layer]});
    }
    weights.layer("wav2vec2.feature_extractor.conv_layers.0.layer_norm", {8});
    weights.layer("wav2vec2.feature_projection.layer_norm", {8});
    weights.layer("wav2vec2.feature_projection.projection", {width, 8});
    weights.add("wav2vec2.encoder.pos_conv_embed.conv.weight_g", {1, 1, 8});
    weights.add("wav2vec2.encoder.pos_conv_embed.conv.weight_v", {width, width / 2, 8});
    weights.add("wav2vec2.encoder.pos_conv_embed.conv.bias", {width});
    weights.layer("wav2vec2.encoder.layer_norm", {width});
    weights.blocks("wav2vec2.encoder.layers",
                   {"attention.q_proj", "attention.k_proj", "attention.v_proj", "attention.out_proj",
                    "feed_forward.intermediate_dense", "feed_forward.output_dense", "layer_norm", "final_layer_norm"});
    weights.layer("lm_head", {vocabulary.size(), width});
    QJsonObject config = TinyWeights::transformerConfig("wav2vec2");
    config["conv_dim"] = QJsonArray{8, 8, 8, 8, 8, 8, 8};
    config["num_conv_pos_embeddings"] = 8;
    config["num_conv_pos_embedding_groups"] = 2;
    config["vocab_size"] = vocabulary.size();
    return config;
}

inline QJsonObject tinyVit(TinyWeights& weights) {
    constexpr int width = TinyWeights::width;
    weights.add("embeddings.cls_token", {1, 1, width});
    weights.add("embeddings.position_embeddings", {1, 17, width});
    weights.layer("embeddings.patch_embeddings.projection", {width, 3, 8, 8});
    weights.layer("layernorm", {width});
    weights.blocks("encoder.layer", {"attention.attention.query", "attention.attention.key",
                                     "attention.attention.value", "attention.output.dense", "intermediate.dense",
                                     "output.dense", "layernorm_before", "layernorm_after"});
    QJsonObject config = TinyWeights::transformerConfig("vit");
    config["image_size"] = 32;
    config["patch_size"] = 8;
    return config;
}

inline QJsonObject tinyClip(TinyWeights& weights) {
    constexpr int width = TinyWeights::width;
    weights.add("vision_model.embeddings.class_embedding", {width});
    weights.add("vision_model.embeddings.position_embedding.weight", {17, width});
    weights.add("vision_model.embeddings.patch_embedding.weight", {width, 3, 8, 8});
    weights.layer("vision_model.pre_layrnorm", {width});
    weights.layer("vision_model.post_layernorm", {width});
    weights.add("visual_projection.weight", {16, width});
    weights.blocks("vision_model.encoder.layers",
                   {"self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj", "self_attn.out_proj", "mlp.fc1",
                    "mlp.fc2", "layer_norm1", "layer_norm2"});
    QJsonObject config = TinyWeights::transformerConfig("clip_vision_model");
    config["image_size"] = 32;
    config["patch_size"] = 8;
    config["projection_dim"] = 16;
    config["architectures"] = QJsonArray{"CLIPVisionModelWithProjection"};
    return config;
}

inline QJsonObject tinyResNet(TinyWeights& weights) {
    const auto convolution = [&](const QString& name, int out, int in, int kernel) {
        weights.add(name + ".convolution.weight", {out, in, kernel, kernel});
        weights.batchNorm(name + ".normalization", out);
    };
    convolution("embedder.embedder", 8, 3, 7);
    for (int stage = 0; stage < 2; ++stage) {
        for (int index = 0; index < 2; ++index) {
            const QString block = QString("encoder.stages.%1.layers.%2.").arg(stage).arg(index);
            const int out = 16 << stage;
            const int in = index == 0 ? out / 2 : out;
            if (index == 0) {
                convolution(block + "shortcut", out, in, 1);
            }
            convolution(block + "layer.0", out / 4, in, 1);
            convolution(block + "layer.1", out / 4, out / 4, 3);
            convolution(block + "layer.2", out, out / 4, 1);
        }
    }
    return {{"model_type", "resnet"},
            {"embedding_size", 8},
            {"hidden_sizes", QJsonArray{16, 32}},
            {"depths", QJsonArray{2, 2}}};
}

inline QJsonObject tinyDenseNet(TinyWeights& weights) {
    constexpr int growth = 6;
    int channels = 2 * growth;
    weights.add("features.conv0.weight", {channels, 3, 7, 7});
    weights.batchNorm("features.norm0", channels);
    for (int block = 1; block <= 2; ++block) {
        for (int index = 1; index <= 2; ++index, channels += growth) {
            const QString layer = QString("features.denseblock%1.denselayer%2.").arg(block).arg(index);
            weights.batchNorm(layer + "norm1", channels);
            weights.add(layer + "conv1.weight", {4 * growth, channels, 1, 1});
            weights.batchNorm(layer + "norm2", 4 * growth);
            weights.add(layer + "conv2.weight", {growth, 4 * growth, 3, 3});
        }
        weights.batchNorm(block == 1 ? "features.transition1.norm" : "features.norm5", channels);
        if (block == 1) {
            weights.add("features.transition1.conv.weight", {channels / 2, channels, 1, 1});
            channels /= 2;
        }
    }
    return {{"architecture", "densenet121"},
            {"num_features", channels},
            {"model_args", QJsonObject{{"growth_rate", growth}, {"block_config", QJsonArray{2, 2}}}},
            {"pretrained_cfg", QJsonObject{{"input_size", QJsonArray{3, 36, 36}}}}};
}

/// A TorchScript file whose forward(x) returns this expression.
inline QString writeTorchScript(const QString& path, const QByteArray& expression) {
    using namespace Qt::StringLiterals;
    return writeTorchArchive(
        path,
        {{"version", "3\n"},
         {"constants.pkl", "\x80\x02)."},
         {"data.pkl", "\x80\x02"
                      "c__torch__\nNet\n)\x81}(X\x08\0\0\0training\x89ub."_ba},
         {"code/__torch__.py", "class Net(Module):\n  __parameters__ = []\n  __buffers__ = []\n  training : bool\n"
                               "  def forward(self: __torch__.Net, x: Tensor) -> Tensor:\n    return " +
                                   expression + '\n'}});
}

/// Gives the name to open it by: the folder, or a file in it for TorchScript. Wav2Vec2 has a CTC head.
inline QString writeTinyModel(const QString& folder, ModelFamily family) {
    writeJson(folder + "/preprocessor_config.json",
              {{"size", 32},
               {"crop_size", 32},
               {"resample", family == ModelFamily::Clip || family == ModelFamily::ResNet ? 3 : 2}});
    TinyWeights weights;
    QJsonObject config;
    switch (family) {
    case ModelFamily::Bert:
        config = tinyBert(folder, weights);
        break;
    case ModelFamily::Wav2Vec2:
        config = tinyWav2Vec2(folder, weights);
        break;
    case ModelFamily::Vit:
        config = tinyVit(weights);
        break;
    case ModelFamily::Clip:
        config = tinyClip(weights);
        break;
    case ModelFamily::ResNet:
        config = tinyResNet(weights);
        break;
    case ModelFamily::DenseNet:
        config = tinyDenseNet(weights);
        break;
    case ModelFamily::TorchScript:
        return writeTorchScript(folder + "/model.pt", "torch.adaptive_avg_pool1d(torch.reshape(x, [1, -1]), [3])");
    }
    writeJson(folder + "/config.json", config);
    writeFile(folder + "/model.safetensors", safetensorsBytes(weights.tensors()));
    return folder;
}

} // namespace droll::testing
