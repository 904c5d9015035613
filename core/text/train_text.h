#pragma once

#include "core/text/text_model.h"

namespace droll {

struct TextTraining {
    /// With fewer of either class nothing is trained.
    static constexpr std::size_t fewestOfAClass = 5;
    /// Training holds the embeddings and n-grams of all texts in memory.
    static constexpr qsizetype mostTexts = 250'000;

    TextRecipe recipe = {}; ///< Without an encoder, the usual one for the texts' language.
    TextOptions options = {};
    /// Whether an ensemble tunes the usual layers if the table is large enough, whatever the recipe says.
    bool tunesIfLarge = true;
    int epochs = 0; ///< 0 is the network's usual number.
    int seed = 1;
    /// By text, such as the speaker. Each group is then held out in turn; else each fifth of the texts is.
    QStringList groups = {};
    /// Gets each fold's model with the rows that it has not seen and what it says of them, from any thread and also for
    /// two folds at once.
    std::function<void(const TextModel&, const TextInputs&, const Indices&, const TextVerdicts&)> onHeldOut = {};
};

struct TrainedText {
    TextModel model;
    /// Each from a model that saw neither that text nor its group, with a threshold chosen on the other folds
    /// if there are any.
    /// Tuned layers and funniness take long to train, so for them only the first fold is held out.
    TextPredictions heldOut;
    Warnings warnings;
};

/// Throws Error for too few labelled texts, and for a model of English features on another language.
[[nodiscard]] TrainedText trainTextModel(const QStringList& texts, const TextLabels& labels,
                                         const TextTraining& training, const Job& job);

/// The recipe with its encoder chosen. Throws Error as trainTextModel does, before anything is downloaded.
[[nodiscard]] TextRecipe recipeForTexts(const QStringList& texts, const TextLabels& labels, TextRecipe recipe);
/// The same training, from inputs that were read for that recipe.
[[nodiscard]] TrainedText trainOnInputs(const QStringList& texts, const TextInputs& inputs, const TextLabels& labels,
                                        const TextTraining& training, const Job& job);

} // namespace droll
