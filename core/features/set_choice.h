#pragma once

#include "core/datasets/feature_catalogue.h"
#include "core/model/job.h"

namespace droll {

/// What the user asks for: a name, and the settings that they have changed.
struct SetChoice {
    QString name;
    QString model = {};
    std::optional<FeatureInput> input = {};
    std::optional<FeaturePooling> pooling = {};
    std::optional<double> window = {};
    std::optional<Precision> precision = {};
    QString lexicon = {};
};

/// The settings of the study's set of this name, else those of the preset, else those that suit the model, each with
/// the user's changes. Throws Error, also for a set that was made elsewhere.
[[nodiscard]] FeatureRecipe recipeOf(const SetChoice& choice, const FeatureStore& store, const Job& job = {});

} // namespace droll
