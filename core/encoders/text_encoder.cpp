#include "core/encoders/text_encoder.h"

#include "core/encoders/frozen_transformer.h"
#include "core/hub/model_files.h"
#include "core/hub/sentence_piece.h"
#include "core/hub/word_piece.h"

#include <algorithm>
#include <array>
#include <set>

namespace droll {
namespace {

struct TokenisedTexts {
    std::vector<std::vector<std::int32_t>> ids;
    std::vector<std::int64_t> rows;

    [[nodiscard]] Tensor idsOf(Workers::Pack pack) const {
        std::vector<std::int32_t> joined;
        for (const std::size_t text : pack) {
            joined.insert(joined.end(), ids[text].begin(), ids[text].end());
        }
        return at::tensor(joined);
    }
};

std::unique_ptr<const Tokenizer> tokenizerOf(const PretrainedModel& model, const Job& job) {
    if (model.architecture->usesSentencePiece) {
        return std::make_unique<const SentencePiece>(*model.files, job);
    }
    return std::make_unique<const WordPiece>(*model.files, job);
}

} // namespace

struct TextEncoder::State {
    State(const PretrainedModel& model, const EncoderOptions& options, const Job& job)
        : workers(options), tokenizer(tokenizerOf(model, job)), width(model.architecture->width),
          weights(Weights(*model.files, workers, job).levelWith("embeddings.word_embeddings.weight")),
          embeddings(weights / "embeddings"),
          positions(embeddings.get("position_embeddings.weight", {anySize, anySize})),
          norm(embeddings / "LayerNorm", positions.size(1), model.architecture->epsilon),
          transformer(bertLayers(weights), *model.architecture, job) {
        const std::int64_t embeddingWidth = positions.size(1);
        const std::int64_t words = embeddings.shapeOf("word_embeddings.weight", {anySize, embeddingWidth})[0];
        const std::int64_t firstPosition = model.architecture->firstPosition;
        if (static_cast<std::size_t>(words) < tokenizer->size() || positions.size(0) < firstPosition + 2) {
            embeddings.refuse("word_embeddings.weight");
        }
        // Every token is of the first type.
        positions = positions.slice(0, firstPosition) +
                    embeddings.get("token_type_embeddings.weight", {anySize, embeddingWidth})[0];
        if (embeddingWidth != width) {
            projection = (weights / "embeddings_project").linear(width, embeddingWidth);
        }
    }

    [[nodiscard]] TokenisedTexts tokenise(const QStringList& texts, std::size_t mostTokens) const {
        const auto limit = static_cast<std::size_t>(positions.size(0));
        TokenisedTexts tokens{std::vector<std::vector<std::int32_t>>(texts.size()),
                              std::vector<std::int64_t>(texts.size())};
        for (qsizetype text = 0; text < texts.size(); ++text) {
            tokens.ids[text] = tokenizer->ids(texts[text], mostTokens == 0 ? limit : std::min(mostTokens, limit));
            tokens.rows[text] = std::ssize(tokens.ids[text]);
        }
        return tokens;
    }

    [[nodiscard]] Tensor embed(const Tensor& ids, at::IntArrayRef lengths) const {
        const Tensor x = embeddings.rows("word_embeddings.weight", ids);
        for (const Tensor& sequence : x.split_with_sizes(lengths)) {
            sequence.add_(positions.narrow(0, 0, sequence.size(0)));
        }
        return projection ? (*projection)(norm(x)) : norm(x);
    }

    Workers workers;
    std::unique_ptr<const Tokenizer> tokenizer;
    std::int64_t width;
    Weights weights;
    Weights embeddings;
    Tensor positions;
    FrozenNorm norm;
    std::optional<FrozenLinear> projection; ///< ELECTRA's, from narrower embeddings.
    FrozenTransformer transformer;
};

TextEncoder::TextEncoder(const PretrainedModel& model, const EncoderOptions& options, const Job& job) {
    if (!model.takesText()) {
        throw Error(Tr::tr("This model takes no text."), Tr::tr("Choose a BERT, ELECTRA or XLM-RoBERTa model."),
                    model.name);
    }
    state_ = std::make_unique<const State>(model, options, job);
}

TextEncoder::~TextEncoder() = default;

std::size_t TextEncoder::width() const {
    return static_cast<std::size_t>(state_->width);
}

FeatureMatrix TextEncoder::encode(const QStringList& texts, TextPooling pooling, std::size_t mostTokens,
                                  const Job& job) const {
    if (pooling == TextPooling::Mean) {
        return encodeLayers(texts, std::array{layerCount()}, mostTokens, job);
    }
    const TokenisedTexts tokens = state_->tokenise(texts, mostTokens);
    return state_->workers.encode(tokens.rows, transformerPackRows, width(), job, [&](Workers::Pack pack) {
        const std::vector<std::int64_t> lengths = rowsInPack(tokens.rows, pack);
        return state_->transformer.firsts(state_->embed(tokens.idsOf(pack), lengths), lengths,
                                          pooling == TextPooling::First ? 1 : 4);
    });
}

int TextEncoder::layerCount() const {
    return static_cast<int>(state_->transformer.layerCount());
}

FeatureMatrix TextEncoder::encodeLayers(const QStringList& texts, std::span<const int> layers, std::size_t mostTokens,
                                        const Job& job) const {
    const TokenisedTexts tokens = state_->tokenise(texts, mostTokens);
    const std::set<int> rising(layers.begin(), layers.end());
    return state_->workers.encode(
        tokens.rows, transformerPackRows, layers.size() * width(), job, [&](Workers::Pack pack) {
            const std::vector<std::int64_t> lengths = rowsInPack(tokens.rows, pack);
            Tensor x = state_->embed(tokens.idsOf(pack), lengths);
            std::vector<Tensor> means(layers.size());
            int reached = 0;
            for (const int layer : rising) {
                x = state_->transformer.between(x, lengths, std::exchange(reached, layer), layer);
                for (std::size_t place = 0; place < layers.size(); ++place) {
                    if (layers[place] == layer) {
                        means[place] = sequenceMeans(x, lengths);
                    }
                }
            }
            return at::cat(means, 1);
        });
}

std::vector<FeatureMatrix> TextEncoder::tokenStates(const QStringList& texts, int layer, std::size_t mostTokens,
                                                    const Job& job) const {
    const TokenisedTexts tokens = state_->tokenise(texts, mostTokens);
    return state_->workers.encodeRows(tokens.rows, transformerPackRows, width(), job, [&](Workers::Pack pack) {
        const std::vector<std::int64_t> lengths = rowsInPack(tokens.rows, pack);
        return state_->transformer.between(state_->embed(tokens.idsOf(pack), lengths), lengths, 0, layer);
    });
}

FeatureMatrix TextEncoder::wordVectors(const QStringList& words) const {
    TokenisedTexts tokens = state_->tokenise(words, 0);
    for (std::size_t word = 0; word < tokens.ids.size(); ++word) {
        std::vector<std::int32_t>& ids = tokens.ids[word];
        ids.pop_back();
        ids.erase(ids.begin());
        std::erase(ids, state_->tokenizer->unknownId());
        tokens.rows[word] = std::ssize(ids);
    }
    return state_->workers.encode(
        tokens.rows, transformerPackRows, state_->positions.size(1), {}, [&](Workers::Pack pack) {
            return sequenceMeans(state_->embeddings.rows("word_embeddings.weight", tokens.idsOf(pack)),
                                 rowsInPack(tokens.rows, pack));
        });
}

} // namespace droll
