#include "core/text/compare_groups.h"

#include "core/text/text_folds.h"

namespace droll {
namespace {

TextInputs withFeatures(TextInputs inputs, const QStringList& names) {
    const LinguisticFeatures& all = inputs.linguistics;
    std::vector<float> values;
    for (std::size_t row = 0; row < inputs.count; ++row) {
        for (const QString& name : names) {
            values.push_back(all.values.row(row)[all.names.indexOf(name)]);
        }
    }
    inputs.linguistics = {names, {std::move(values), static_cast<std::size_t>(names.size())}, {}};
    return inputs;
}

TextScores scoreAt(const Series& probabilities, const Indices& rows, double threshold, const TextLabels& labels) {
    TextPredictions predictions{Series(labels.humor.size(), missing), Series(labels.humor.size(), missing), {}};
    putAt(predictions.probability, rows, probabilities);
    for (const std::size_t row : rows) {
        predictions.predicted[row] = predictions.probability[row] >= threshold ? 1 : 0;
    }
    return scoreTexts(predictions, labels);
}

Series probabilitiesOf(Series logits) {
    std::ranges::transform(logits, logits.begin(), probabilityOfLogit);
    return logits;
}

} // namespace

std::vector<GroupScore> compareFeatureGroups(const TextTable& known, const TextTable& test, TextTraining training,
                                             Warnings& warnings, const Job& job) {
    training.recipe.design = TextDesign::Lolgorithm;
    const TextReader reader(recipeForTexts(known.texts, known.labels, training.recipe), training.options, job);
    const TextInputs knownInputs = reader.read(known.texts, job);
    const TextInputs testInputs = reader.read(test.texts, job);
    warnings = knownInputs.linguistics.warnings;
    const TextLabels labels{known.labels.humor, Series(known.labels.humor.size(), missing)};
    const Indices knownRows =
        rowsWhere(rowsWithText(known.texts), [&](std::size_t row) { return !isMissing(labels.humor[row]); });
    const Indices testRows = rowsWithText(test.texts);
    std::vector<GroupScore> scores;
    for (const auto& [group, names] :
         std::vector<std::pair<QString, QStringList>>{{"none", {}},
                                                      {"emotions", linguisticNames(LinguisticGroup::Emotions)},
                                                      {"syntax", linguisticNames(LinguisticGroup::Syntax)},
                                                      {"semantics", linguisticNames(LinguisticGroup::Semantics)},
                                                      {"all", knownInputs.linguistics.names}}) {
        if (!names.isEmpty() && !knownInputs.linguistics.names.contains(names.front())) {
            continue;
        }
        const TextInputs own = withFeatures(knownInputs, names);
        const TextInputs tested = withFeatures(testInputs, names);
        if (!names.isEmpty()) {
            const auto predictions = [&](BoostedTrees::Purpose purpose) {
                return BoostedTrees::fit(purpose, own.linguistics.values, knownRows, labels.humor, job)
                    .predict(tested.linguistics.values, testRows);
            };
            scores.push_back(
                {"tree", group, scoreAt(predictions(BoostedTrees::Purpose::OneTree), testRows, 0.5, test.labels)});
            scores.push_back(
                {"boosted", group,
                 scoreAt(probabilitiesOf(predictions(BoostedTrees::Purpose::Classify)), testRows, 0.5, test.labels)});
        }
        training.recipe.design = names.isEmpty() ? TextDesign::Colbert : TextDesign::Lolgorithm;
        const TextModel model = trainOnInputs(known.texts, own, labels, training, job).model;
        const Series logits = model.judge(tested, testRows, job).logits;
        scores.push_back({"colbert", group, scoreAt(probabilitiesOf(logits), testRows, model.threshold, test.labels)});
    }
    return scores;
}

} // namespace droll
