#pragma once

#include "core/text/text_model.h"

namespace droll {

/// Why a text got its score. The base and the pushes sum to its log-odds.
struct Explanation {
    enum class Kind : std::uint8_t { Feature, Word, Encoder };
    struct Push {
        Kind kind = Kind::Feature;
        QString name;
        double push = 0;
        double value = missing; ///< A feature's own.
    };

    double base = missing;         ///< Missing for a text that gets no score.
    std::vector<Push> pushes = {}; ///< In the order of the features, or of the words.

    [[nodiscard]] double logit() const;
};

/// One for each text. Trees give SHAP values of the features. N-grams give each word's exact part, and the ensemble
/// adds the encoder's as one. Throws Error for a model that is all network.
[[nodiscard]] std::vector<Explanation> explainTexts(const TextModel& model, const QStringList& texts,
                                                    const TextOptions& options, Warnings& warnings, const Job& job);

struct Influence {
    Explanation::Kind kind = Explanation::Kind::Feature;
    QString name;
    double meanPush = 0; ///< The mean size of its push over all scored texts.
    Series pushes = {};  ///< Wherever it occurs.
    Series values = {};
};

/// The most influential features or words first. Words count without their case and punctuation.
[[nodiscard]] std::vector<Influence> summarise(const std::vector<Explanation>& explanations, std::size_t most);

} // namespace droll
