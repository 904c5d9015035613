#pragma once

#include "core/datasets/feature_store.h"
#include "core/model/precision.h"
#include "core/storage/study_file.h"

// The feature sets that Droll can extract. core/features does the extracting.
namespace droll {

/// What a set is computed from. The first two need no model.
enum class FeatureInput : std::uint8_t { Acoustic, Expression, Audio, Spectrogram, Face, Picture, Text, Linguistic };
enum class FeatureModality : std::uint8_t { Audio, Video, Text };
/// Of a text model: [CLS] of the last layer, its mean over the last four, or the mean of the last layer's tokens.
enum class FeaturePooling : std::uint8_t { First, FirstOfLastFour, Mean };

/// In the order of the enumerations, as the command line and stored settings spell them.
[[nodiscard]] QStringList featureInputNames();
[[nodiscard]] QStringList featurePoolingNames();
[[nodiscard]] QStringList featurePrecisionNames();

/// The settings of one set.
struct FeatureRecipe {
    static constexpr double shortestWindow = 0.1;
    static constexpr double longestWindow = 30;

    QString name;
    FeatureInput input = FeatureInput::Acoustic;
    QString model = {}; ///< A Hugging Face id, a folder or a TorchScript file.
    FeaturePooling pooling = FeaturePooling::First;
    double window = 2; ///< Seconds of sound around the frame.
    Precision precision = Precision::Int16;
    QString revision = {}; ///< Of the model that the set was made with; empty until then.
    QString lexicon = {};  ///< For Linguistic, the path of the user's emotion lexicon, if any. `revision` covers it.

    [[nodiscard]] FeatureModality modality() const;
    [[nodiscard]] bool needsModel() const { return input >= FeatureInput::Audio; }
    [[nodiscard]] bool seesFace() const { return input == FeatureInput::Expression || input == FeatureInput::Face; }
    [[nodiscard]] bool hasWindow() const { return input == FeatureInput::Audio || input == FeatureInput::Spectrogram; }

    /// For FeatureKind::extraction: the settings that matter for this input.
    [[nodiscard]] QJsonObject extraction() const;
    /// None for a set that was made elsewhere, or by a later Droll.
    [[nodiscard]] static std::optional<FeatureRecipe> of(const FeatureKind& kind);
    bool operator==(const FeatureRecipe&) const = default;
};

/// A set that is known by its name alone. The texts are in the user's language.
struct FeaturePreset {
    FeatureRecipe recipe;
    QString title;
    QString description;
    QString terms;     ///< Of its model, as its makers state them.
    int megabytes = 0; ///< About how much is downloaded on first use.

    /// Its weights are not on the hub in a form that Droll reads, so the user names a folder or file with --model.
    [[nodiscard]] bool needsOwnModel() const { return recipe.needsModel() && recipe.model.isEmpty(); }
};

/// `acoustic` and `face` come first.
[[nodiscard]] std::vector<FeaturePreset> featurePresets();
[[nodiscard]] std::optional<FeaturePreset> featurePreset(const QString& name);

/// What the video's rows in this set must have been made from: also its transcript, or the choice of its face.
[[nodiscard]] FeatureSource extractionSourceOf(const StudyFile& file, const Study& study, const Video& video,
                                               const FeatureRecipe& recipe);
/// The videos whose rows were extracted before their transcript or the choice of their face last changed.
[[nodiscard]] QStringList outdatedVideos(const StudyFile& file, const Study& study, const FeatureStore& store,
                                         const FeatureKind& kind);

} // namespace droll
