#include "core/encoders/architecture.h"

#include "core/hub/checkpoint.h"
#include "core/hub/model_files.h"
#include "core/model/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>

namespace droll {
namespace {

[[noreturn]] void refuseArchitecture(const QString& model, const QString& type) {
    throw Error(Tr::tr("Droll cannot run the architecture \"%1\".").arg(type),
                Tr::tr("Choose a BERT, ELECTRA, XLM-RoBERTa, Wav2Vec2, ViT, CLIP, ResNet or DenseNet model, or export "
                       "this one as a TorchScript file."),
                model);
}

/// One object of a config.json.
struct ModelConfig {
    QString model;
    QJsonObject fields;

    [[nodiscard]] QJsonValue value(const QString& key, const QJsonValue& usual) const {
        const QJsonValue given = fields[key];
        return given.isUndefined() || given.isNull() ? usual : given;
    }

    [[nodiscard]] std::int64_t positive(const QString& key, const QJsonValue& given) const {
        if (given.toInt() <= 0) {
            refuseSetting(model, key, given);
        }
        return given.toInt();
    }

    [[nodiscard]] std::int64_t count(const QString& key, int usual) const { return positive(key, value(key, usual)); }

    /// The place among `allowed`, the first of which is the default.
    qsizetype choice(const QString& key, const QJsonArray& allowed) const {
        const QJsonValue given = value(key, allowed.first());
        for (qsizetype index = 0; index < allowed.size(); ++index) {
            if (allowed[index] == given) {
                return index;
            }
        }
        refuseSetting(model, key, given);
    }

    [[nodiscard]] Architecture transformer(ModelFamily family, double epsilon, const char* activation = "gelu") const {
        const QJsonValue curve = value("hidden_act", activation);
        Architecture found{.family = family,
                           .width = count("hidden_size", 768),
                           .heads = count("num_attention_heads", 12),
                           .layers = count("num_hidden_layers", 12),
                           .epsilon = fields["layer_norm_eps"].toDouble(epsilon)};
        found.outputWidth = found.width;
        if (curve == "quick_gelu" || curve == "relu") {
            found.activation = curve == "relu" ? Activation::Relu : Activation::QuickGelu;
        } else if (curve != "gelu") {
            refuseSetting(model, "hidden_act", curve);
        }
        if (found.width % found.heads != 0) {
            refuseSetting(model, "num_attention_heads", static_cast<qint64>(found.heads));
        }
        return found;
    }
};

Architecture bertOf(ModelConfig config) {
    config.choice("position_embedding_type", {"absolute"});
    config.choice("is_decoder", {false});
    if (config.fields["model_type"] == "electra") {
        config.fields["hidden_size"] = config.value("hidden_size", 256);
        config.fields["num_attention_heads"] = config.value("num_attention_heads", 4);
    }
    Architecture found = config.transformer(ModelFamily::Bert, 1e-12);
    if (config.fields["model_type"] == "xlm-roberta") {
        found.usesSentencePiece = true;
        // fairseq counts positions from one past the padding's id.
        config.choice("pad_token_id", {1});
        found.firstPosition = 2;
    }
    return found;
}

Architecture wav2Vec2Of(const ModelConfig& config) {
    config.choice("add_adapter", {false});
    config.choice("adapter_attn_dim", {0});
    config.choice("feat_extract_activation", {"gelu"});
    Architecture found = config.transformer(ModelFamily::Wav2Vec2, 1e-5);
    found.normalisesFirst = config.choice("do_stable_layer_norm", {false, true}) == 1;
    found.normalisesOverTime = config.choice("feat_extract_norm", {"group", "layer"}) == 0;
    found.blank = config.fields["pad_token_id"].toInt();
    const QJsonValue strides = config.value("conv_stride", QJsonArray{5, 2, 2, 2, 2, 2, 2});
    // The first is looked at even if there is none.
    found.strides.resize(std::max<qsizetype>(strides.toArray().size(), 1));
    for (std::size_t layer = 0; layer < found.strides.size(); ++layer) {
        found.strides[layer] = config.positive("conv_stride", strides[static_cast<qsizetype>(layer)]);
    }
    return found;
}

Architecture visionTransformerOf(const ModelConfig& config) {
    const QJsonValue type = config.fields["model_type"];
    // Older files have the second key, which then wins.
    const ModelConfig vision{
        config.model,
        type == "clip" ? config.value("vision_config_dict", config.fields["vision_config"]).toObject() : config.fields};
    vision.choice("num_channels", {3});
    Architecture found = type == "vit" ? vision.transformer(ModelFamily::Vit, 1e-12)
                                       : vision.transformer(ModelFamily::Clip, 1e-5, "quick_gelu");
    found.normalisesFirst = true;
    found.projects = type == "clip" || config.fields["architectures"][0] == "CLIPVisionModelWithProjection";
    if (found.projects) {
        found.outputWidth = config.count("projection_dim", 512);
    }
    return found;
}

Architecture resNetOf(const ModelConfig& config) {
    config.choice("hidden_act", {"relu"});
    config.choice("num_channels", {3});
    const QJsonArray widths = config.value("hidden_sizes", QJsonArray{2048}).toArray();
    return {.family = ModelFamily::ResNet,
            .outputWidth = config.positive("hidden_sizes", widths.at(widths.size() - 1)),
            .stridesInFirstStage = config.choice("downsample_in_first_stage", {false, true}) == 1,
            .stridesInBottleneck = config.choice("downsample_in_bottleneck", {false, true}) == 1};
}

Architecture timmModelOf(const ModelConfig& config) {
    static const QRegularExpression known(R"(^((wide_|tv_)?resnet\d+(_2)?|(tv_)?densenet\d+)$)");
    const QString type = config.fields["architecture"].toString();
    if (!known.match(type).hasMatch()) {
        refuseArchitecture(config.model, type);
    }
    const QStringList shownByWeights{"layers",      "channels", "base_width", "block_config",
                                     "growth_rate", "bn_size",  "num_classes"};
    const QJsonObject arguments = config.fields["model_args"].toObject();
    for (auto argument = arguments.begin(); argument != arguments.end(); ++argument) {
        if (!shownByWeights.contains(argument.key())) {
            refuseSetting(config.model, argument.key(), argument.value());
        }
    }
    config.choice("global_pool", {"avg"});
    return {.family = type.contains("densenet") ? ModelFamily::DenseNet : ModelFamily::ResNet,
            .naming = Architecture::Naming::Torchvision,
            .outputWidth = config.count("num_features", 0),
            .timmPreparation = config.value("pretrained_cfg", config.fields).toObject()};
}

/// FaRL is published as a bare checkpoint of OpenAI's CLIP, whose sizes follow from its weights.
Architecture fileModelOf(const ModelFiles& files) {
    const TorchFileKind kind = torchFileKind(files.singleFile());
    if (kind == TorchFileKind::Script) {
        return {};
    }
    const StoredTensors tensors =
        kind == TorchFileKind::Checkpoint ? readCheckpoint(files.singleFile()) : StoredTensors();
    const auto projection = tensors.find("visual.proj");
    constexpr std::int64_t headSize = 64;
    if (projection == tensors.end() || projection->second.shape.size() != 2 || projection->second.shape[0] == 0 ||
        projection->second.shape[0] % headSize != 0) {
        throw Error(Tr::tr("This file is neither TorchScript nor a checkpoint of CLIP."),
                    Tr::tr("Name the model's folder with its config.json, or save the model with torch.jit.save."),
                    files.name());
    }
    const std::vector<std::int64_t>& shape = projection->second.shape;
    const auto layers = std::ranges::count_if(tensors, [](const auto& entry) {
        return entry.first.startsWith("visual.transformer.") && entry.first.endsWith(".ln_1.weight");
    });
    return {.family = ModelFamily::Clip,
            .naming = Architecture::Naming::OpenAi,
            .outputWidth = shape[1],
            .width = shape[0],
            .heads = shape[0] / headSize,
            .layers = std::max<std::int64_t>(layers, 1),
            .epsilon = 1e-5,
            .activation = Activation::QuickGelu,
            .normalisesFirst = true,
            .projects = true};
}

} // namespace

void refuseSetting(const QString& model, const QString& key, const QJsonValue& value) {
    const QString list = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    throw Error(Tr::tr("Droll cannot run a model whose setting \"%1\" is %2.").arg(key, list.mid(1).chopped(1)),
                Tr::tr("Choose another model, or export this one as a TorchScript file."), model);
}

Architecture readArchitecture(const ModelFiles& files, const Job& job) {
    if (!files.singleFile().isEmpty()) {
        return fileModelOf(files);
    }
    const ModelConfig config{files.name(), files.json("config.json", job)};
    const QString type = config.fields["model_type"].toString();
    if (type == "bert" || type == "electra" || type == "xlm-roberta") {
        return bertOf(config);
    }
    if (type == "wav2vec2") {
        return wav2Vec2Of(config);
    }
    if (type == "vit" || type == "clip" || type == "clip_vision_model") {
        return visionTransformerOf(config);
    }
    if (type == "resnet") {
        return resNetOf(config);
    }
    if (config.fields.contains("architecture")) {
        return timmModelOf(config);
    }
    refuseArchitecture(files.name(), type.isEmpty() ? config.fields["architectures"][0].toString("?") : type);
}

QJsonObject readProcessor(const ModelFiles& files, const QString& part, const Job& job) {
    // Since version 5, transformers saves a processor's parts together in the second file.
    if (files.firstOf({"preprocessor_config.json", "processor_config.json"}, job) == "processor_config.json") {
        if (const QJsonValue settings = files.json("processor_config.json", job).value(part); settings.isObject()) {
            return settings.toObject();
        }
    }
    return files.json("preprocessor_config.json", job);
}

} // namespace droll
