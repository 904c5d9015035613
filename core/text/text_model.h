#pragma once

#include "core/learning/tuned_scorer.h"
#include "core/model/logistic.h"
#include "core/text/funniness.h"
#include "core/text/text_scores.h"

namespace droll {

/// What a model says of some texts. All is missing for one that has none of the features that the trees read.
struct TextVerdicts {
    Series logits;
    Series networkPart; ///< Of the log-odds.
    Series funniness;   ///< Missing unless it was learned.
};

/// A trained model of humor in text. Its log-odds are the sum of what its parts give. Its file holds numbers and text
/// only, so reading one runs no code.
struct TextModel {
    /// The share of the n-grams in the ensemble's log-odds.
    static constexpr double ngramWeight = 0.55;
    static constexpr double ngramWeightIfTuned = 0.4;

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

    [[nodiscard]] double shareOfNgrams() const {
        if (recipe.usesScorer()) {
            return ngramWeightIfTuned;
        }
        return recipe.usesHead() ? ngramWeight : 1;
    }
    [[nodiscard]] TextVerdicts judge(const TextInputs& inputs, const Indices& rows, const Job& job) const;
};

/// Gets inputs, the rows of the texts that they are of, and a job for its share of the progress.
using TextWork = std::function<void(const TextInputs&, const Indices&, const Job&)>;

/// Calls `work` for some thousands of the texts at a time.
/// Empty texts are left out. Returns what to tell of them, and of texts that do not suit the model.
Warnings readForModel(const TextModel& model, const QStringList& texts, const TextOptions& options, const Job& job,
                      const TextWork& work);

[[nodiscard]] TextPredictions predictTexts(const TextModel& model, const QStringList& texts, const TextOptions& options,
                                           Warnings& warnings, const Job& job);

} // namespace droll
