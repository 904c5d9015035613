#include "core/features/set_choice.h"

#include "core/encoders/pretrained_model.h"

#include <QFileInfo>

namespace droll {
namespace {

FeatureInput usualInputOf(const PretrainedModel& model) {
    if (model.takesAudio() && model.takesImages()) {
        throw Error(Tr::tr("A TorchScript file does not say what it takes."),
                    Tr::tr("Add --input face, picture, spectrogram or audio."), model.name);
    }
    return model.takesText() ? FeatureInput::Text : model.takesAudio() ? FeatureInput::Audio : FeatureInput::Face;
}

std::optional<FeatureRecipe> knownRecipe(const QString& name, const FeatureStore& store) {
    const std::optional<FeatureKind> stored = store.kind(name);
    if (stored && stored->extraction.isEmpty()) {
        throw Error(
            Tr::tr("The study's feature set “%1” was made elsewhere, and extracting would replace it.").arg(name),
            Tr::tr("Remove that set first, or choose another name."));
    }
    if (std::optional<FeatureRecipe> recipe = stored ? FeatureRecipe::of(*stored) : std::nullopt) {
        return recipe;
    }
    const std::optional<FeaturePreset> preset = featurePreset(name);
    return preset ? std::optional(preset->recipe) : std::nullopt;
}

[[noreturn]] void refuseUnknownSet(const QString& name) {
    QStringList names;
    for (const FeaturePreset& preset : featurePresets()) {
        names.append(preset.recipe.name);
    }
    throw Error(Tr::tr("There is no feature set “%1”.").arg(name),
                Tr::tr("Choose from %1, or give a model of your own with --model.").arg(names.join(", ")));
}

void requireApplicable(const SetChoice& choice, const FeatureRecipe& recipe) {
    const auto refuseIf = [&](bool wrong, const QString& flag) {
        if (wrong) {
            throw Error(Tr::tr("%1 does not apply to the feature set “%2”.").arg(flag, recipe.name),
                        Tr::tr("Leave it out."));
        }
    };
    refuseIf(!recipe.needsModel() && !choice.model.isEmpty(), "--model");
    refuseIf(!recipe.needsModel() && choice.input, "--input");
    refuseIf(!recipe.needsModel() && choice.precision, "--precision");
    refuseIf(!recipe.hasWindow() && choice.window, "--window");
    refuseIf(recipe.input != FeatureInput::Text && choice.pooling, "--pooling");
    refuseIf(recipe.input != FeatureInput::Linguistic && !choice.lexicon.isEmpty(), "--lexicon");
}

} // namespace

FeatureRecipe recipeOf(const SetChoice& choice, const FeatureStore& store, const Job& job) {
    std::optional<FeatureRecipe> known = knownRecipe(choice.name, store);
    if (!known && choice.model.isEmpty()) {
        refuseUnknownSet(choice.name);
    }
    if (!known) {
        known = {choice.name, choice.input ? *choice.input : usualInputOf(openPretrainedModel(choice.model, job))};
        known->window = known->input == FeatureInput::Spectrogram ? 1 : known->window;
    }
    FeatureRecipe recipe = *known;
    recipe.input = recipe.needsModel() ? choice.input.value_or(recipe.input) : recipe.input;
    requireApplicable(choice, recipe);
    if (!choice.model.isEmpty()) {
        recipe.model = choice.model;
        recipe.revision.clear();
    }
    if (!choice.lexicon.isEmpty()) {
        recipe.lexicon = QFileInfo(choice.lexicon).absoluteFilePath();
        recipe.revision.clear();
    }
    recipe.pooling = choice.pooling.value_or(recipe.pooling);
    recipe.window = choice.window.value_or(recipe.window);
    recipe.precision = choice.precision.value_or(recipe.precision);
    if (recipe.needsModel() && recipe.model.isEmpty()) {
        throw Error(Tr::tr("The weights for “%1” are not on Hugging Face in a form that Droll reads.").arg(recipe.name),
                    Tr::tr("Get them from their makers, and give their file or folder with --model."));
    }
    return recipe;
}

} // namespace droll
