#pragma once

#include "core/text/text_table.h"

namespace droll {

/// What a model says of some texts, by text. All is missing for an empty one.
struct TextPredictions {
    Series probability;
    Series predicted; ///< 1 or 0.
    Series funniness; ///< Empty unless the model learned it.
};

/// Over the texts that have both a label and a prediction. A figure is missing where it is undefined.
struct TextScores {
    std::size_t texts = 0;
    double accuracy = missing;
    double f1 = missing; ///< Of the humorous class.
    double auc = missing;
    std::size_t rated = 0;
    double rmse = missing; ///< Of funniness, over the rated humorous texts.
};

[[nodiscard]] TextScores scoreTexts(const TextPredictions& predictions, const TextLabels& labels);

/// The probability from which calling a text humorous gives the best F1. Missing values are passed over.
[[nodiscard]] double bestF1Threshold(const Series& probabilities, const Series& labels);

} // namespace droll
