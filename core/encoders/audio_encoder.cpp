#include "core/encoders/audio_encoder.h"

#include "core/encoders/scripted_network.h"
#include "core/encoders/wav2vec2.h"
#include "core/hub/model_files.h"

#include <stdexcept>

namespace droll {
namespace {

constexpr std::int64_t encoderSampleRate = 16'000;
constexpr std::int64_t fewestScriptedSamples = 400;

/// Whether each window is to have mean 0 and variance 1.
bool standardisesSamples(const ModelFiles& files, const Job& job) {
    const QJsonObject settings = readProcessor(files, "feature_extractor", job);
    if (settings["sampling_rate"].toInteger(encoderSampleRate) != encoderSampleRate) {
        refuseSetting(files.name(), "sampling_rate", settings["sampling_rate"]);
    }
    return settings["do_normalize"].toBool(true);
}

/// The windows of one call.
struct SampleWindows {
    std::span<const float> samples;
    std::span<const SampleWindow> windows;

    [[nodiscard]] std::vector<std::int64_t> rows(const std::function<std::int64_t(std::int64_t)>& rowsFor) const {
        std::vector<std::int64_t> counts;
        counts.reserve(windows.size());
        for (const SampleWindow& window : windows) {
            if (window.first > samples.size() || window.count > samples.size() - window.first) {
                throw std::out_of_range("a window lies outside the samples");
            }
            counts.push_back(rowsFor(static_cast<std::int64_t>(window.count)));
        }
        return counts;
    }

    [[nodiscard]] std::vector<Tensor> tensors(Workers::Pack pack, at::Device device) const {
        std::vector<Tensor> parts;
        parts.reserve(pack.size());
        for (const std::size_t index : pack) {
            const auto part = samples.subspan(windows[index].first, windows[index].count);
            parts.push_back(at::from_blob(const_cast<float*>(part.data()), {std::ssize(part)}).to(device));
        }
        return parts;
    }
};

[[noreturn]] void refuseWithoutCtc(const PretrainedModel& model) {
    throw Error(Tr::tr("This model cannot transcribe: it has no CTC head with an alphabet."),
                Tr::tr("Choose a Wav2Vec2 model that is tuned for speech recognition in your language."), model.name);
}

/// By column.
std::map<std::int64_t, QString> readCtcSymbols(const PretrainedModel& model, const Job& job) {
    const QJsonObject vocabulary = model.files->optionalJson("vocab.json", job);
    if (vocabulary.isEmpty()) {
        refuseWithoutCtc(model);
    }
    std::map<std::int64_t, QString> symbols;
    for (auto symbol = vocabulary.begin(); symbol != vocabulary.end(); ++symbol) {
        symbols[symbol.value().toInteger(-1)] = symbol.key();
    }
    return symbols;
}

} // namespace

struct AudioEncoder::State {
    Workers workers;
    std::size_t width = 0;
    std::optional<Wav2Vec2> network = {};
    std::optional<ScriptedNetwork> script = {};
};

AudioEncoder::AudioEncoder(const PretrainedModel& model, const EncoderOptions& options, const Job& job) {
    if (!model.takesAudio()) {
        throw Error(Tr::tr("This model takes no sound."), Tr::tr("Choose a Wav2Vec2 model or a TorchScript file."),
                    model.name);
    }
    auto state = std::make_unique<State>(State{Workers(options), model.width});
    if (model.family == ModelFamily::TorchScript) {
        state->script =
            ScriptedNetwork(model.files->singleFile(), state->workers.device(),
                            {{1, 3 * encoderSampleRate}, {1, encoderSampleRate}, {1, 2 * encoderSampleRate}});
        state->width = state->script->width();
    } else {
        const bool standardises = standardisesSamples(*model.files, job);
        state->network.emplace(Weights(*model.files, state->workers, job), *model.architecture, standardises, job);
    }
    state_ = std::move(state);
}

AudioEncoder::~AudioEncoder() = default;

std::size_t AudioEncoder::width() const {
    return state_->width;
}

FeatureMatrix AudioEncoder::encode(std::span<const float> samples, std::span<const SampleWindow> windows,
                                   const Job& job) const {
    const SampleWindows input{samples, windows};
    const std::vector<std::int64_t> rows = input.rows([&](std::int64_t count) {
        return state_->network ? state_->network->rowsFor(count) : count / fewestScriptedSamples;
    });
    return state_->workers.encode(rows, transformerPackRows, width(), job, [&](Workers::Pack pack) {
        std::vector<Tensor> parts = input.tensors(pack, state_->workers.device());
        if (state_->network) {
            return sequenceMeans((*state_->network)(parts), rowsInPack(rows, pack));
        }
        for (Tensor& part : parts) {
            part = (*state_->script)(part.unsqueeze(0));
        }
        return at::cat(parts);
    });
}

struct CtcEncoder::State {
    Workers workers;
    CtcAlphabet alphabet;
    FrozenLinear head;
    Wav2Vec2 network;
};

CtcEncoder::CtcEncoder(const PretrainedModel& model, const EncoderOptions& options, const Job& job) {
    if (model.family != ModelFamily::Wav2Vec2) {
        refuseWithoutCtc(model);
    }
    const Workers workers(options);
    const Architecture& architecture = *model.architecture;
    std::map<std::int64_t, QString> symbols = readCtcSymbols(model, job);
    const QJsonValue delimiter = model.files->optionalJson("tokenizer_config.json", job).value("word_delimiter_token");
    const bool standardises = standardisesSamples(*model.files, job);
    const Weights weights(*model.files, workers, job);
    const std::int64_t columns =
        weights.has("lm_head") ? weights.shapeOf("lm_head.weight", {anySize, architecture.width})[0] : 0;
    if (architecture.blank < 0 || architecture.blank >= columns) {
        refuseWithoutCtc(model);
    }
    CtcAlphabet alphabet{{},
                         static_cast<std::size_t>(architecture.blank),
                         (delimiter.isObject() ? delimiter["content"] : delimiter).toString("|")};
    // Columns beyond the vocabulary are the marks for a sentence's start and end, which speech never has.
    for (std::int64_t column = 0; column < columns; ++column) {
        alphabet.symbols.append(symbols.try_emplace(column, "<unk>").first->second);
    }
    state_ = std::make_unique<const State>(State{workers, alphabet,
                                                 (weights / "lm_head").linear(columns, architecture.width),
                                                 Wav2Vec2(weights, architecture, standardises, job)});
}

CtcEncoder::~CtcEncoder() = default;

const CtcAlphabet& CtcEncoder::alphabet() const {
    return state_->alphabet;
}

std::size_t CtcEncoder::step() const {
    return static_cast<std::size_t>(state_->network.step());
}

std::size_t CtcEncoder::span() const {
    return static_cast<std::size_t>(state_->network.span());
}

std::vector<FeatureMatrix> CtcEncoder::logProbabilities(std::span<const float> samples,
                                                        std::span<const SampleWindow> windows, const Job& job) const {
    const SampleWindows input{samples, windows};
    const std::vector<std::int64_t> rows =
        input.rows([&](std::int64_t count) { return state_->network.rowsFor(count); });
    const auto columns = static_cast<std::size_t>(alphabet().symbols.size());
    return state_->workers.encodeRows(rows, transformerPackRows, columns, job, [&](Workers::Pack pack) {
        return state_->head(state_->network(input.tensors(pack, state_->workers.device()))).log_softmax(1);
    });
}

} // namespace droll
