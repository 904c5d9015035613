#include "app/learn/text_flags.h"

#include "core/datasets/feature_catalogue.h"
#include "core/text/text_model_file.h"

namespace droll {

void TextFlags::declareReading(Flags& flags) {
    TextRecipe& recipe = training.recipe;
    EncoderOptions& options = training.options.encoder;
    flags.text("--text-column NAME", columns.text, "The column of texts (default: text)");
    flags.text("--encoder ID|DIR", recipe.encoder,
               "A BERT, ELECTRA or XLM-RoBERTa model (default: by the texts' language, or the trained model's)");
    flags.text("--lexicon FILE", recipe.lexicon,
               "Your copy of the NRC Emotion Lexicon, for ten of the linguistic features");
    flags.text("--word-vectors FILE", recipe.wordVectors, "A word2vec file (default: the encoder's input embeddings)");
    flags.choice("--precision", featurePrecisionNames(), "Of the encoder's products (default: int16)",
                 [&](int index) { options.precision = static_cast<Precision>(index); });
    flags.text("--device cpu|cuda", options.device, "Where networks run (default: cpu)");
    flags.flag("--json", json, "Print JSON");
}

void TextFlags::declareLabels(Flags& flags) {
    flags.text("--humor-column NAME", columns.humor, "The column of 1 and 0 (default: humor or is_humor)");
    flags.text("--rating-column NAME", columns.rating,
               "The column of funniness (default: humor_rating, if there is one)");
}

void TextFlags::declareTraining(Flags& flags) {
    declareReading(flags);
    declareLabels(flags);
    flags.number("--tune N", 0, 48,
                 "Also train N of the encoder's layers (default: 4 for the ensemble from 10,000 texts on, else 0)",
                 [&](double layers) {
                     training.recipe.tunedLayers = static_cast<int>(layers);
                     training.tunesIfLarge = false;
                 });
    flags.number("--epochs N", 1, 1000, "Of a network (default: 10, more for a small table, 2 with tuned layers)",
                 [&](double epochs) { training.epochs = static_cast<int>(epochs); });
    flags.number("--seed N", 0, 1e9, "For the folds and the weights (default: 1)",
                 [&](double seed) { training.seed = static_cast<int>(seed); });
    flags.flag("--no-cache", noCache_, "Neither use nor keep the texts' embeddings");
}

TextTraining TextFlags::checkedTraining() const {
    const TextRecipe& recipe = training.recipe;
    if (recipe.tunedLayers > 0 && !recipe.usesHead()) {
        throw UsageError("--tune is for the models ensemble, colbert and lolgorithm.");
    }
    if (!recipe.usesLinguistics() && !(recipe.lexicon + recipe.wordVectors).isEmpty()) {
        throw UsageError("--lexicon and --word-vectors are for the models trees and lolgorithm.");
    }
    TextTraining checked = training;
    checked.options.cache = !noCache_;
    return checked;
}

TextModel TextFlags::readModel(const QString& path) const {
    TextModel model = readTextModel(path);
    for (const auto file : {&TextRecipe::encoder, &TextRecipe::lexicon, &TextRecipe::wordVectors}) {
        // A model reads only what it learned from, so a flag may move a file but not add one.
        if (!(training.recipe.*file).isEmpty() && !(model.recipe.*file).isEmpty()) {
            model.recipe.*file = training.recipe.*file;
        }
    }
    return model;
}

} // namespace droll
