#pragma once

#include "core/runs/explanation.h"
#include "core/text/text_model.h"

namespace droll {

/// One for each text. Trees give SHAP values of the features. N-grams give each word's exact part, and the ensemble
/// adds the encoder's as one. Throws Error for a model that is all network.
[[nodiscard]] std::vector<Explanation> explainTexts(const TextModel& model, const QStringList& texts,
                                                    const TextOptions& options, Warnings& warnings, const Job& job);

/// The same for these rows of inputs that are read and judged already; `texts` has one for each. A model that is all
/// network gives explanations without a base.
[[nodiscard]] std::vector<Explanation> explainRows(const TextModel& model, const QStringList& texts,
                                                   const TextInputs& inputs, const Indices& rows,
                                                   const TextVerdicts& verdicts);

/// The most influential features or words first. Words count without their case and punctuation.
[[nodiscard]] std::vector<Influence> summarise(const std::vector<Explanation>& explanations, std::size_t most);

} // namespace droll
