#include "core/text/explain_text.h"

#include "core/linguistics/words.h"
#include "core/text/text_folds.h"

#include <cmath>
#include <map>

namespace droll {
namespace {

Explanation fromShapValues(const QStringList& names, std::span<const float> shap, std::span<const float> values) {
    Explanation explanation{shap.back()};
    for (std::size_t feature = 0; feature < values.size(); ++feature) {
        explanation.pushes.push_back(
            {Explanation::Kind::Feature, names[static_cast<qsizetype>(feature)], shap[feature], values[feature]});
    }
    return explanation;
}

Explanation fromWords(const TextModel& model, const QString& text, double headLogit) {
    Explanation explanation{model.shareOfNgrams() * model.ngrams.intercept()};
    for (const auto& [word, push] : model.ngrams.pushesByWord(text)) {
        explanation.pushes.push_back({Explanation::Kind::Word, word, model.shareOfNgrams() * push});
    }
    if (model.recipe.usesHead()) {
        explanation.pushes.push_back({Explanation::Kind::Encoder, Tr::tr("the text as a whole"), headLogit});
    }
    return explanation;
}

} // namespace

std::vector<Explanation> explainRows(const TextModel& model, const QStringList& texts, const TextInputs& inputs,
                                     const Indices& rows, const TextVerdicts& verdicts) {
    std::vector<Explanation> explanations(rows.size());
    if (model.recipe.usesPieces()) {
        return explanations;
    }
    const FeatureMatrix& features = inputs.linguistics.values;
    const FeatureMatrix shap = model.recipe.usesNgrams() ? FeatureMatrix() : model.boosted.shapValues(features, rows);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (model.recipe.usesNgrams()) {
            explanations[index] = fromWords(model, texts[static_cast<qsizetype>(index)], verdicts.networkPart[index]);
        } else if (features.has(rows[index])) {
            explanations[index] = fromShapValues(model.features, shap.row(index), features.row(rows[index]));
        }
    }
    return explanations;
}

std::vector<Explanation> explainTexts(const TextModel& model, const QStringList& texts, const TextOptions& options,
                                      Warnings& warnings, const Job& job) {
    if (model.recipe.usesPieces()) {
        throw Error(Tr::tr("The model “%1” is one network, whose score is no sum of parts.")
                        .arg(textDesignNames().at(static_cast<int>(model.recipe.design))),
                    Tr::tr("Train “trees” to see features, or “ensemble” to see words."));
    }
    std::vector<Explanation> explanations(texts.size());
    const Warnings found =
        readForModel(model, texts, options, job, [&](const TextInputs& inputs, const Indices& rows, const Job& part) {
            const Indices all = firstRows(inputs.count);
            std::vector<Explanation> own =
                explainRows(model, textsAt(texts, rows), inputs, all, model.judge(inputs, all, part));
            for (std::size_t index = 0; index < rows.size(); ++index) {
                explanations[rows[index]] = std::move(own[index]);
            }
        });
    warnings.insert(warnings.end(), found.begin(), found.end());
    return explanations;
}

std::vector<Influence> summarise(const std::vector<Explanation>& explanations, std::size_t most) {
    const auto scored =
        std::ranges::count_if(explanations, [](const Explanation& one) { return !isMissing(one.base); });
    std::map<std::pair<Explanation::Kind, QString>, Influence> byName;
    for (const Explanation& explanation : explanations) {
        for (const Explanation::Push& part : explanation.pushes) {
            const QStringList words = part.kind == Explanation::Kind::Word ? lowerWordsOf(part.name) : QStringList();
            const QString name = words.isEmpty() ? part.name : words.join(' ');
            Influence& influence = byName.try_emplace({part.kind, name}, Influence{part.kind, name}).first->second;
            influence.meanPush += std::abs(part.push) / static_cast<double>(scored);
            influence.pushes.push_back(part.push);
            influence.values.push_back(part.value);
        }
    }
    std::vector<Influence> influences;
    influences.reserve(byName.size());
    for (auto& [name, influence] : byName) {
        influences.push_back(std::move(influence));
    }
    std::ranges::stable_sort(influences, std::greater(), &Influence::meanPush);
    influences.resize(std::min(most, influences.size()));
    return influences;
}

} // namespace droll
