#pragma once

#include "core/encoders/pretrained_model.h"
#include "core/model/features.h"

#include <QStringList>

namespace droll {

enum class TextPooling : std::uint8_t {
    First,           ///< [CLS] of the last layer.
    FirstOfLastFour, ///< The mean of [CLS] over the last four layers.
    Mean,            ///< The mean of the last layer over all tokens, [CLS] and [SEP] included.
};

/// BERT, ELECTRA or XLM-RoBERTa. Any thread may use it.
class TextEncoder {
public:
    /// Downloads what is missing, with progress. Throws Error, also if the model takes no text.
    explicit TextEncoder(const PretrainedModel& model, const EncoderOptions& options = {}, const Job& job = {});
    ~TextEncoder();

    [[nodiscard]] std::size_t width() const;
    /// One row for each text. A text is cut to `mostTokens`, which counts [CLS] and [SEP]; 0 is the model's limit.
    /// The more texts a call gets, the faster each is.
    [[nodiscard]] FeatureMatrix encode(const QStringList& texts, TextPooling pooling, std::size_t mostTokens = 0,
                                       const Job& job = {}) const;

    [[nodiscard]] int layerCount() const;
    /// For each text the mean over its tokens in each of these layers, side by side. Layer 0 is the embeddings and
    /// layerCount() the last; none above the highest is computed.
    [[nodiscard]] FeatureMatrix encodeLayers(const QStringList& texts, std::span<const int> layers,
                                             std::size_t mostTokens = 0, const Job& job = {}) const;
    /// For each text a row for each token, [CLS] and [SEP] included, as that layer gives it.
    [[nodiscard]] std::vector<FeatureMatrix> tokenStates(const QStringList& texts, int layer,
                                                         std::size_t mostTokens = 0, const Job& job = {}) const;
    /// For each word the mean of its pieces' input embeddings, or a missing row if it has no known piece. ELECTRA's may
    /// be narrower than width().
    [[nodiscard]] FeatureMatrix wordVectors(const QStringList& words) const;

private:
    struct State;
    std::unique_ptr<const State> state_;
};

} // namespace droll
