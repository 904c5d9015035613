#include "core/text/text_model.h"

#include "core/linguistics/language.h"
#include "core/model/work_meter.h"
#include "core/text/text_folds.h"

#include <cmath>
#include <numeric>

namespace droll {
namespace {

/// The mean over the model's networks.
NetworkScores meanNetworkScores(const TextModel& model, const TextInputs& inputs, const Indices& rows, const Job& job) {
    const TextHeads networks = inputs.heads(model.recipe);
    NetworkScores means{Series(rows.size()), Series(rows.size())};
    const auto add = [&](Series& sums, const Series& values) {
        for (std::size_t index = 0; index < rows.size(); ++index) {
            sums[index] += (values.empty() ? missing : values[index]) / static_cast<double>(model.heads.size());
        }
    };
    for (const FittedMember& head : model.heads) {
        const NetworkScores own = model.recipe.usesScorer() ? applyScorer(inputs.tuned, head, rows, inputs.options, job)
                                                            : NetworkScores{networks.logits(head, rows, job)};
        add(means.logits, own.logits);
        add(means.ratings, own.ratings);
    }
    return means;
}

} // namespace

TextVerdicts TextModel::judge(const TextInputs& inputs, const Indices& rows, const Job& job) const {
    const bool isTrees = recipe.design == TextDesign::Trees;
    const NetworkScores network = meanNetworkScores(*this, inputs, rows, job);
    TextVerdicts verdicts{isTrees ? boosted.predict(inputs.linguistics.values, rows) : network.logits, network.logits,
                          funniness ? funniness->predict(inputs, rows) : Series(rows.size(), missing)};
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (recipe.usesNgrams()) {
            verdicts.networkPart[index] *= 1 - shareOfNgrams();
            verdicts.logits[index] =
                verdicts.networkPart[index] + shareOfNgrams() * ngrams.predict(inputs.ngrams[rows[index]]);
        } else if (isTrees && !inputs.linguistics.values.has(rows[index])) {
            verdicts.logits[index] = missing;
            verdicts.funniness[index] = missing;
        }
        if (funniness && recipe.usesScorer() && !isMissing(network.ratings[index])) {
            verdicts.funniness[index] = std::clamp(std::midpoint(verdicts.funniness[index], network.ratings[index]),
                                                   funniness->lowest, funniness->highest);
        }
    }
    return verdicts;
}

Warnings readForModel(const TextModel& model, const QStringList& texts, const TextOptions& options, const Job& job,
                      const TextWork& work) {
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
        const auto share = [&](std::size_t done) {
            return static_cast<double>(done) / static_cast<double>(rows.size());
        };
        const Job part = partOfJob(job, share(first), share(first + own.size()));
        const TextInputs inputs = reader.read(chunk, part);
        if (inputs.linguistics.names != model.features) {
            throw damagedModel();
        }
        for (std::size_t row = 0; row < own.size() && model.recipe.usesLinguistics(); ++row) {
            withoutFeatures += inputs.linguistics.values.has(row) ? 0 : 1;
        }
        work(inputs, own, part);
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
    const Warnings found =
        readForModel(model, texts, options, job, [&](const TextInputs& inputs, const Indices& rows, const Job& part) {
            const Indices all = firstRows(inputs.count);
            const TextVerdicts verdicts = model.judge(inputs, all, part);
            const Series& logits = verdicts.logits;
            for (const std::size_t index : rowsWhere(all, [&](std::size_t row) { return !isMissing(logits[row]); })) {
                predictions.probability[rows[index]] = probabilityOfLogit(logits[index]);
                predictions.predicted[rows[index]] = predictions.probability[rows[index]] >= model.threshold ? 1 : 0;
                if (model.funniness) {
                    predictions.funniness[rows[index]] = verdicts.funniness[index];
                }
            }
        });
    warnings.insert(warnings.end(), found.begin(), found.end());
    return predictions;
}

} // namespace droll
