#pragma once

#include "core/runs/saved_model.h"

namespace droll {

/// The model's predictions, laid out as Dataset::labels; core/runs/window_values.h stores or writes them. They are
/// probabilities, traits, or for late fusion weighted means of z-scores. The dataset's modalities are the model's, in
/// its order. Throws Error if they or the frame rate differ. `device` is "cpu" or "cuda".
[[nodiscard]] Series applyModel(const SavedModel& model, const Dataset& dataset, const Job& job = {},
                                const QString& device = "cpu");

} // namespace droll
