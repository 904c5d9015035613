#include "core/text/text_model_file.h"

#include "core/runs/model_file.h"
#include "core/runs/sealed_file.h"

#include <algorithm>

namespace droll {
namespace {

/// Most columns are empty, so the values are compressed.
QCborArray ngramCbor(const NgramModel& model) {
    QCborArray arrays;
    if (!model.weights.empty()) {
        arrays.append(qCompress(packFloats(model.rarities), 1));
    }
    for (const std::vector<float>& weights : model.weights) {
        arrays.append(qCompress(packFloats(weights), 1));
    }
    return arrays;
}

NgramModel ngramsFromCbor(const QCborArray& arrays, const QString& path) {
    NgramModel model{unpackFloats(qUncompress(arrays.first().toByteArray())), {}};
    for (qsizetype index = 1; index < arrays.size(); ++index) {
        model.weights.push_back(unpackFloats(qUncompress(arrays.at(index).toByteArray())));
    }
    if (model.rarities.size() != ngramColumns || model.weights.empty() ||
        std::ranges::any_of(model.weights, [](const auto& weights) { return weights.size() != ngramColumns + 1; })) {
        throw damagedModel(path);
    }
    return model;
}

} // namespace

void writeTextModel(const QString& path, const TextModel& model) {
    QCborMap content{{"design", textDesignNames().at(static_cast<int>(model.recipe.design))},
                     {"encoder", model.recipe.encoder},
                     {"encoder_revision", model.recipe.encoderRevision},
                     {"words_revision", model.recipe.wordsRevision},
                     {"tuned_layers", model.recipe.tunedLayers},
                     {"lexicon", model.recipe.lexicon},
                     {"word_vectors", model.recipe.wordVectors},
                     {"language", model.language},
                     {"features", QCborArray::fromStringList(model.features)},
                     {"threshold", model.threshold},
                     {"subjects", QCborArray::fromStringList(model.subjects)},
                     {"ngrams", ngramCbor(model.ngrams)},
                     {"heads", fittedCbor(model.heads)},
                     {"boosted", model.boosted.bytes},
                     {"tree", model.tree.bytes}};
    if (const auto& funniness = model.funniness) {
        content.insert(QString("funniness"), QCborMap{{"ridge", ngramCbor(funniness->ridge)},
                                                      {"trees", funniness->trees.bytes},
                                                      {"lowest", funniness->lowest},
                                                      {"highest", funniness->highest}});
    }
    writeModelFile(path, ModelFileKind::Text, content);
}

TextModel readTextModel(const QString& path) {
    const QCborValue content = readModelFile(path, ModelFileKind::Text);
    const qsizetype design = textDesignNames().indexOf(content["design"].toString());
    if (design < 0) {
        throw damagedModel(path);
    }
    TextModel model{.recipe = {static_cast<TextDesign>(design), content["encoder"].toString(),
                               static_cast<int>(content["tuned_layers"].toInteger()), content["lexicon"].toString(),
                               content["word_vectors"].toString(), content["encoder_revision"].toString(),
                               content["words_revision"].toString()},
                    .language = content["language"].toString(),
                    .features = content["features"].toVariant().toStringList(),
                    .threshold = content["threshold"].toDouble(),
                    .subjects = content["subjects"].toVariant().toStringList(),
                    .heads = fittedFromCbor(content["heads"].toArray()),
                    .boosted = {content["boosted"].toByteArray()},
                    .tree = {content["tree"].toByteArray()}};
    if (model.recipe.usesNgrams()) {
        model.ngrams = ngramsFromCbor(content["ngrams"].toArray(), path);
    }
    if (const QCborValue funniness = content["funniness"]; funniness.isMap()) {
        model.funniness = {ngramsFromCbor(funniness["ridge"].toArray(), path),
                           {funniness["trees"].toByteArray()},
                           funniness["lowest"].toDouble(),
                           funniness["highest"].toDouble()};
    }
    if (model.recipe.usesHead() == model.heads.empty() || model.recipe.tunedLayers < 0) {
        throw damagedModel(path);
    }
    return model;
}

} // namespace droll
