#pragma once

#include "core/runs/folds.h"

#include <QString>

// Linear models over runs of one to four characters, of one or two words, and of up to six marks of layout, weighted by
// TF-IDF. They see what an encoder's tokenizer drops: emoji, line breaks and the way of typing.
namespace droll {

/// N-grams are hashed into this many columns.
inline constexpr std::size_t ngramColumns = 3 << 18;

struct NgramCount {
    std::uint32_t column;
    float count;
};
/// Sorted by column.
using Ngrams = std::vector<NgramCount>;

/// Of the first 2,000 characters.
[[nodiscard]] Ngrams ngramsOf(const QString& text);

struct NgramModel {
    std::vector<float> rarities;             ///< By column: its weight, or 0 for what fewer than two texts had.
    std::vector<std::vector<float>> weights; ///< By target, then column; the last is the intercept.

    [[nodiscard]] double predict(const Ngrams& ngrams, std::size_t target = 0) const;
    [[nodiscard]] double intercept() const { return weights.front().back(); }
    /// The first target's prediction less the intercept, shared out among the text's words as spaces part them.
    [[nodiscard]] std::vector<std::pair<QString, double>> pushesByWord(const QString& text) const;
};

/// Logistic regression on these rows, whose labels are 1 and 0. It predicts log-odds.
[[nodiscard]] NgramModel fitNgramClassifier(const std::vector<Ngrams>& texts, const Indices& rows,
                                            const Series& labels);
/// Ridge regression for each target, on those of the rows where it is not missing.
[[nodiscard]] NgramModel fitNgramRidge(const std::vector<Ngrams>& texts, const Indices& rows,
                                       const std::vector<Series>& targets);

} // namespace droll
