#pragma once

#include "core/model/logistic.h"
#include "core/text/funniness.h"
#include "core/text/text_scores.h"

namespace droll {

/// A trained model of humor in text. Its log-odds are the sum of what its parts give. Its file holds numbers and text
/// only, so reading one runs no code.
struct TextModel {
    /// The share of the n-grams in the ensemble's log-odds.
    static constexpr double ngramWeight = 0.55;

    TextRecipe recipe;
    QString language = {};     ///< Of most texts that it learned from; empty if that could not be told.
    QStringList features = {}; ///< The linguistic ones that it reads.
    double threshold = 0.5;    ///< From this probability on, a text is called humorous.
    QStringList subjects = {}; ///< Those of a study that it learned from.

    NgramModel ngrams = {};
    FittedModel heads = {}; ///< One from each fold; their log-odds are averaged.
    BoostedTrees boosted = {};
    BoostedTrees tree = {}; ///< Only to look at.
    std::optional<FunninessModel> funniness = {};

    [[nodiscard]] double shareOfNgrams() const { return recipe.usesHead() ? ngramWeight : 1; }
    /// The network's part of the log-odds.
    [[nodiscard]] Series headLogits(const TextHeads& networks, const Indices& rows, const Job& job) const;
    /// Missing for a text that has none of the features that the trees read.
    [[nodiscard]] Series logits(const TextInputs& inputs, const TextHeads& networks, const Indices& rows,
                                const Job& job) const;
};

/// Calls work(inputs, rows) for some thousands of the texts at a time, with the rows of `texts` that the inputs are
/// of. Empty texts are left out. Returns what to tell of them, and of texts that do not suit the model.
Warnings readForModel(const TextModel& model, const QStringList& texts, const TextOptions& options, const Job& job,
                      const std::function<void(const TextInputs&, const Indices&)>& work);

[[nodiscard]] TextPredictions predictTexts(const TextModel& model, const QStringList& texts, const TextOptions& options,
                                           Warnings& warnings, const Job& job);

} // namespace droll
