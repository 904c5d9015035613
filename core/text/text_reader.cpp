#include "core/text/text_reader.h"

#include "core/datasets/digest.h"
#include "core/linguistics/words.h"
#include "core/text/embedding_cache.h"

#include <QFileInfo>

#include <cmath>

namespace droll {
namespace {

constexpr std::size_t wholeTextTokens = 100;
constexpr std::size_t sentenceTokens = 20;
/// Far more than those tokens ever take.
constexpr qsizetype encodedCharacters = 4000;

QString absoluteOrEmpty(const QString& path) {
    return path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
}

/// Of the lexicon's content, however it was saved, and of the size and start of the vectors, which may be gigabytes.
QString revisionOfWords(const std::optional<EmotionLexicon>& lexicon, const QString& vectorsPath) {
    Digest digest;
    QStringList words = lexicon ? lexicon->words.keys() : QStringList();
    words.sort();
    for (const QString& word : words) {
        digest.text(word).number(lexicon->words.value(word));
    }
    if (QFile vectors(vectorsPath); !vectorsPath.isEmpty() && vectors.open(QIODevice::ReadOnly)) {
        digest.number(vectors.size()).bytes(vectors.read(1 << 20));
    }
    return digest.hex();
}

/// The middle layers know more of a text's style than the last, which is shaped by pretraining's guessing of words.
int styleLayer(int layerCount) {
    return 2 * layerCount / 3;
}

std::vector<int> ensembleLayers(int layerCount) {
    return {layerCount, styleLayer(layerCount), layerCount / 2};
}

} // namespace

QStringList textDesignNames() {
    return {"ensemble", "ngrams", "trees", "colbert", "lolgorithm"};
}

QString usualTextEncoder(const QString& language) {
    if (language == "en") {
        return "google-bert/bert-base-uncased";
    }
    return language == "de" ? "google-bert/bert-base-german-cased" : "FacebookAI/xlm-roberta-base";
}

TextHeads TextInputs::heads(const TextRecipe& recipe, const Series& labels) const {
    std::vector<FeatureMatrix> parts = embeddings;
    if (recipe.usesLinguistics()) {
        parts.push_back(linguistics.values);
    }
    std::vector<float> floats(labels.begin(), labels.end());
    floats.resize(count, NAN);
    return {recipe.usesPieces() ? textDesignNames()[static_cast<int>(recipe.design)] : "layers", parts, tuned, floats,
            options.device};
}

TextReader::TextReader(TextRecipe recipe, TextOptions options, const Job& job)
    : recipe_(std::move(recipe)), options_(std::move(options)) {
    recipe_.lexicon = absoluteOrEmpty(recipe_.lexicon);
    recipe_.wordVectors = absoluteOrEmpty(recipe_.wordVectors);
    if (!recipe_.lexicon.isEmpty()) {
        if (!QFileInfo::exists(recipe_.lexicon)) {
            throw Error(Tr::tr("The emotion lexicon is not there."), noEmotionLexicon().remedy, recipe_.lexicon);
        }
        lexicon_ = EmotionLexicon::read(recipe_.lexicon);
    }
    wordVectors_ = recipe_.wordVectors.isEmpty() ? WordVectors() : word2vecFile(recipe_.wordVectors);
    const QString revision = revisionOfWords(lexicon_, recipe_.wordVectors);
    if (!recipe_.wordsRevision.isEmpty() && recipe_.wordsRevision != revision) {
        throw Error(Tr::tr("The lexicon or the word vectors are not those that the model was trained with."),
                    Tr::tr("Name those with --lexicon or --word-vectors, or train the model again."));
    }
    recipe_.wordsRevision = revision;
    if (recipe_.usesEncoder()) {
        model_ = openPretrainedModel(recipe_.encoder, job);
        if (!recipe_.encoderRevision.isEmpty() && recipe_.encoderRevision != model_.revision) {
            throw Error(Tr::tr("This is not the encoder that the model was trained with."),
                        Tr::tr("Name that one with --encoder, or train the model again."), model_.name);
        }
        recipe_.encoder = model_.pinnedName;
        recipe_.encoderRevision = model_.revision;
        encoder_ = std::make_shared<const TextEncoder>(model_, options_.encoder, job);
        if (recipe_.tunedLayers > encoder_->layerCount()) {
            throw Error(Tr::tr("The encoder has only %1 layers.").arg(encoder_->layerCount()),
                        Tr::tr("Tune fewer of them."), model_.name);
        }
    }
}

std::vector<FeatureMatrix> TextReader::embed(const QStringList& texts, const std::vector<int>& layers,
                                             std::size_t mostTokens, const Job& job) const {
    const QString key = QString("%1 %2").arg(model_.revision).arg(static_cast<int>(options_.encoder.precision));
    return embedInChunks(*encoder_, texts, layers, mostTokens, options_.cache ? key : QString(), job);
}

void TextReader::readPieces(const QStringList& texts, TextInputs& inputs, const Job& job) const {
    std::vector<QStringList> pieces{texts};
    pieces.resize(1 + colbertSentences);
    for (const QString& text : texts) {
        const QStringList sentences = sentencesOf(text);
        for (std::size_t sentence = 0; sentence < colbertSentences; ++sentence) {
            pieces[1 + sentence].append(sentences.value(static_cast<qsizetype>(sentence)));
        }
    }
    inputs.tuned = {model_, encoder_, encoder_->layerCount() - recipe_.tunedLayers, recipe_.tunedLayers};
    for (const QStringList& piece : pieces) {
        const std::size_t mostTokens = &piece == &pieces.front() ? wholeTextTokens : sentenceTokens;
        if (recipe_.tunedLayers == 0) {
            inputs.embeddings.push_back(embed(piece, {encoder_->layerCount()}, mostTokens, job).front());
        } else {
            inputs.tuned.pieces.push_back({piece, mostTokens});
        }
    }
}

TextInputs TextReader::read(const QStringList& texts, const Job& job) const {
    TextInputs inputs{static_cast<std::size_t>(texts.size()), std::vector<Ngrams>(texts.size())};
    inputs.options = options_.encoder;
    parallelFor(inputs.count,
                [&](std::size_t row) { inputs.ngrams[row] = ngramsOf(texts[static_cast<qsizetype>(row)]); });
    if (recipe_.usesLinguistics()) {
        const auto fromEncoder = [&](const QStringList& words) { return encoder_->wordVectors(words); };
        inputs.linguistics = linguisticFeaturesOf(texts, lexicon_, wordVectors_ ? wordVectors_ : fromEncoder, job);
    }
    QStringList starts;
    for (const QString& text : texts) {
        starts.append(text.left(encodedCharacters));
    }
    if (recipe_.usesPieces()) {
        readPieces(starts, inputs, job);
    } else if (recipe_.usesScorer()) {
        const int frozen = std::max(0, styleLayer(encoder_->layerCount()) - recipe_.tunedLayers);
        inputs.tuned = {model_, encoder_, frozen, recipe_.tunedLayers, {{starts, wholeTextTokens}}};
    } else if (recipe_.usesHead()) {
        inputs.embeddings = embed(starts, ensembleLayers(encoder_->layerCount()), wholeTextTokens, job);
    }
    return inputs;
}

} // namespace droll
