#pragma once

#include "core/datasets/feature_catalogue.h"
#include "core/encoders/audio_encoder.h"
#include "core/encoders/image_encoder.h"
#include "core/encoders/text_encoder.h"
#include "core/linguistics/emotions.h"

namespace droll {

/// A feature set with its model.
struct OpenSet {
    /// Reads the model's settings and pins its revision. It loads the weights only if it needs them to know the width.
    /// Throws Error, also if the model is no longer of the recipe's revision.
    OpenSet(FeatureRecipe wanted, const FeatureStore& store, QString device, const Job& job);

    /// Downloads what is missing and makes the one encoder that the input needs. Throws Error.
    void load(const Job& job);

    FeatureRecipe recipe;
    FeatureKind kind;
    std::unique_ptr<AudioEncoder> audio;
    std::unique_ptr<ImageEncoder> image;
    std::unique_ptr<TextEncoder> text;
    std::optional<EmotionLexicon> lexicon;

private:
    PretrainedModel model_;
    QString device_;
};

} // namespace droll
