#include "core/text/text_model.h"

#include "core/linguistics/language.h"
#include "core/text/text_folds.h"

#include <cmath>

namespace droll {

Series TextModel::headLogits(const TextHeads& networks, const Indices& rows, const Job& job) const {
    const double share = (recipe.usesNgrams() ? 1 - ngramWeight : 1) / static_cast<double>(heads.size());
    Series sums(rows.size());
    for (const FittedMember& head : heads) {
        std::ranges::transform(sums, networks.logits(head, rows, job), sums.begin(),
                               [&](double sum, double logit) { return sum + share * logit; });
    }
    return sums;
}

Series TextModel::logits(const TextInputs& inputs, const TextHeads& networks, const Indices& rows,
                         const Job& job) const {
    const bool isTrees = recipe.design == TextDesign::Trees;
    Series sums = isTrees ? boosted.predict(inputs.linguistics.values, rows) : headLogits(networks, rows, job);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (recipe.usesNgrams()) {
            sums[index] += shareOfNgrams() * ngrams.predict(inputs.ngrams[rows[index]]);
        } else if (isTrees && !inputs.linguistics.values.has(rows[index])) {
            sums[index] = missing;
        }
    }
    return sums;
}

Warnings readForModel(const TextModel& model, const QStringList& texts, const TextOptions& options, const Job& job,
                      const std::function<void(const TextInputs&, const Indices&)>& work) {
    constexpr std::size_t textsAtOnce = 8000;
    const TextReader reader(model.recipe, options, job);
    const Indices rows = rowsWithText(texts);
    std::size_t withoutFeatures = 0;
    for (std::size_t first = 0; first < rows.size(); first += textsAtOnce) {
        const Indices own(&rows[first], rows.data() + std::min(first + textsAtOnce, rows.size()));
        QStringList chunk;
        for (const std::size_t row : own) {
            chunk.append(texts[static_cast<qsizetype>(row)]);
        }
        const TextInputs inputs = reader.read(
            chunk, {job.stop, [&](const QString& step, double done) {
                        job.progress(step, (static_cast<double>(first) + done * static_cast<double>(own.size())) /
                                               static_cast<double>(rows.size()));
                    }});
        if (inputs.linguistics.names != model.features) {
            throw damagedModel();
        }
        for (std::size_t row = 0; row < own.size() && model.recipe.usesLinguistics(); ++row) {
            withoutFeatures += inputs.linguistics.values.has(row) ? 0 : 1;
        }
        work(inputs, own);
    }
    Warnings warnings;
    if (std::ssize(rows) < texts.size()) {
        warnings.push_back({Tr::tr("Empty texts, which get no score: %1.").arg(texts.size() - std::ssize(rows))});
    }
    if (withoutFeatures > 0) {
        warnings.push_back(
            {Tr::tr("Texts without English words, which get no linguistic features: %1.").arg(withoutFeatures),
             model.recipe.usesHead()
                 ? QString()
                 : Tr::tr("The trees give them no score; the model “ensemble” takes any language.")});
    }
    if (const QString language = mainLanguageOf(texts);
        !language.isEmpty() && !model.language.isEmpty() && language != model.language) {
        warnings.push_back({Tr::tr("The model learned from texts in the language “%1”, and most of these are in “%2”.")
                                .arg(model.language, language),
                            Tr::tr("Its scores mean little here. Train a model on texts in this language.")});
    }
    return warnings;
}

TextPredictions predictTexts(const TextModel& model, const QStringList& texts, const TextOptions& options,
                             Warnings& warnings, const Job& job) {
    const Series nothing(texts.size(), missing);
    TextPredictions predictions{nothing, nothing, model.funniness ? nothing : Series()};
    const Warnings found = readForModel(model, texts, options, job, [&](const TextInputs& inputs, const Indices& rows) {
        const Indices all = firstRows(inputs.count);
        const Series logits = model.logits(inputs, inputs.heads(model.recipe, {}, options.encoder.device), all, job);
        const Series funniness = model.funniness ? model.funniness->predict(inputs, all) : Series();
        for (const std::size_t index : rowsWhere(all, [&](std::size_t row) { return !isMissing(logits[row]); })) {
            predictions.probability[rows[index]] = probabilityOfLogit(logits[index]);
            predictions.predicted[rows[index]] = predictions.probability[rows[index]] >= model.threshold ? 1 : 0;
            if (model.funniness) {
                predictions.funniness[rows[index]] = funniness[index];
            }
        }
    });
    warnings.insert(warnings.end(), found.begin(), found.end());
    return predictions;
}

} // namespace droll
