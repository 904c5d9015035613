#pragma once

#include "core/encoders/text_encoder.h"
#include "core/learning/text_heads.h"
#include "core/linguistics/linguistic_features.h"
#include "core/text/ngrams.h"

namespace droll {

enum class TextDesign : std::uint8_t { Ensemble, Ngrams, Trees, Colbert, Lolgorithm };
/// In that order, as --model has them.
[[nodiscard]] QStringList textDesignNames();

/// What a model reads of a text.
struct TextRecipe {
    TextDesign design = TextDesign::Ensemble;
    QString encoder = {}; ///< A Hugging Face id or a folder.
    int tunedLayers = 0;
    QString lexicon = {};         ///< A path. The words themselves may not be passed on, so no model holds them.
    QString wordVectors = {};     ///< The path of a word2vec file; else the encoder's input embeddings serve.
    QString encoderRevision = {}; ///< Of the encoder that a model was trained with; empty until then.
    QString wordsRevision = {};   ///< Likewise of the lexicon and the word vectors.

    [[nodiscard]] bool usesNgrams() const { return design == TextDesign::Ensemble || design == TextDesign::Ngrams; }
    [[nodiscard]] bool usesPieces() const { return design == TextDesign::Colbert || design == TextDesign::Lolgorithm; }
    [[nodiscard]] bool usesHead() const { return design == TextDesign::Ensemble || usesPieces(); }
    [[nodiscard]] bool usesScorer() const { return design == TextDesign::Ensemble && tunedLayers > 0; }
    [[nodiscard]] bool usesLinguistics() const {
        return design == TextDesign::Trees || design == TextDesign::Lolgorithm;
    }
    [[nodiscard]] bool usesEncoder() const { return usesHead() || (usesLinguistics() && wordVectors.isEmpty()); }
};

/// The encoder for that language of ISO 639.
[[nodiscard]] QString usualTextEncoder(const QString& language);

/// All that is known of some texts from their words alone. Each part has a row per text, or is empty.
struct TextInputs {
    std::size_t count = 0;
    std::vector<Ngrams> ngrams = {};
    /// Means over tokens: of some of the encoder's layers, or in its last layer of the whole text and each sentence.
    std::vector<FeatureMatrix> embeddings = {};
    TunedInputs tuned = {};
    LinguisticFeatures linguistics = {};
    EncoderOptions options = {}; ///< Where networks run on them.

    /// Those that the recipe's network learns or scores. The inputs outlive them. `labels` may be empty.
    [[nodiscard]] TextHeads heads(const TextRecipe& recipe, const Series& labels = {}) const;
    /// The richest dense view of the whole text; it has no width if there is none.
    [[nodiscard]] FeatureMatrix dense() const { return embeddings.empty() ? linguistics.values : embeddings.front(); }
};

struct TextOptions {
    EncoderOptions encoder = {};
    /// Whether embeddings are kept in the user's cache, so that other settings, or a second try, need not wait again.
    bool cache = false;
};

/// Turns texts into inputs. It is never given a label.
class TextReader {
public:
    /// Opens what the recipe names, and downloads the encoder if need be. Throws Error.
    TextReader(TextRecipe recipe, TextOptions options, const Job& job);

    /// With absolute paths, and with the encoder's very version.
    [[nodiscard]] const TextRecipe& recipe() const { return recipe_; }
    [[nodiscard]] const TextOptions& options() const { return options_; }
    [[nodiscard]] TextInputs read(const QStringList& texts, const Job& job) const;

private:
    [[nodiscard]] std::vector<FeatureMatrix> embed(const QStringList& texts, const std::vector<int>& layers,
                                                   std::size_t mostTokens, const Job& job) const;
    void readPieces(const QStringList& texts, TextInputs& inputs, const Job& job) const;

    TextRecipe recipe_;
    TextOptions options_;
    PretrainedModel model_;
    std::shared_ptr<const TextEncoder> encoder_;
    std::optional<EmotionLexicon> lexicon_;
    WordVectors wordVectors_;
};

} // namespace droll
