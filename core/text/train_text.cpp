#include "core/text/train_text.h"

#include "core/linguistics/language.h"
#include "core/model/work_meter.h"
#include "core/text/text_folds.h"

#include <atomic>

namespace droll {
namespace {

constexpr std::size_t textFoldCount = 5;
/// A tuned network never learns from the texts that are held out, so those are fewer.
constexpr std::size_t tunedFoldCount = 10;
/// With fewer texts, tuning is not worth its time.
constexpr std::size_t fewestTextsToTune = 10'000;
constexpr int usualTunedLayers = 4;

Indices labelledAmong(const Indices& rows, const TextLabels& labels) {
    return rowsWhere(rows, [&](std::size_t row) { return !isMissing(labels.humor[row]); });
}

void requireBothClasses(const Indices& rows, const TextLabels& labels, std::size_t fewest, const QString& place = {}) {
    const auto humorous = static_cast<std::size_t>(std::ranges::count(valuesAt(labels.humor, rows), 1.0));
    if (std::min(humorous, rows.size() - humorous) < fewest) {
        throw Error(Tr::tr("There are too few texts to learn from: %1 humorous and %2 others.")
                        .arg(humorous)
                        .arg(rows.size() - humorous),
                    Tr::tr("A model needs at least %1 different ones of each kind, and a good one some thousands.")
                        .arg(TextTraining::fewestOfAClass),
                    place);
    }
}

/// Where there are votes, a text that only some found humorous is a softer target.
Series softLabelsOf(const TextLabels& labels) {
    Series soft = labels.humor;
    for (std::size_t row = 0; row < labels.voteShares.front().size(); ++row) {
        if (const double against = labels.voteShares.front()[row]; !isMissing(against)) {
            soft[row] = (soft[row] + 1 - against) / 2;
        }
    }
    return soft;
}

class TextTrainer {
public:
    TextTrainer(const QStringList& texts, const TextInputs& inputs, const TextLabels& labels,
                const TextTraining& training, const Job& job)
        : inputs_(inputs), labels_(labels), training_(training), recipe_(training.recipe), job_(job),
          networks_(inputs.heads(recipe_, softLabelsOf(labels))), pool_(training.options.encoder.threads) {
        const Indices scored = rowsWhere(rowsWithText(texts), [&](std::size_t row) {
            return recipe_.design != TextDesign::Trees || inputs.linguistics.values.has(row);
        });
        rows_ = labelledAmong(scored, labels);
        requireBothClasses(rows_, labels, TextTraining::fewestOfAClass);
        const std::size_t foldCount = recipe_.tunedLayers > 0 ? tunedFoldCount : textFoldCount;
        folds_ = training.groups.isEmpty() ? dealTextFolds(texts, labels.humor, rows_, foldCount, training.seed)
                                           : groupFolds(training.groups, scored);
        if (recipe_.tunedLayers > 0 && training.groups.isEmpty()) {
            folds_.resize(1);
        }
        for (const Indices& fold : folds_) {
            requireBothClasses(rowsWithout(rows_, fold), labels, 1,
                               training.groups.value(static_cast<qsizetype>(fold.front())));
        }
    }

    TrainedText run() {
        const Series nothing(inputs_.count, missing);
        TrainedText trained{{}, {nothing, nothing, nothing}, {}};
        std::vector<FittedModel> heads(folds_.size());
        for (std::size_t fold = 0; fold < folds_.size() && recipe_.usesScorer(); ++fold) {
            pool_.each(1, [&](std::size_t) { heads[fold] = {tunedWithout(fold)}; });
        }
        pool_.each(folds_.size() + 1, [&](std::size_t fold) {
            if (fold == folds_.size()) {
                trained.model = fitQuickParts(rows_);
                trained.model.funniness = funninessOf(rows_);
                return;
            }
            const Indices known = rowsWithout(rows_, folds_[fold]);
            TextModel model = fitQuickParts(known);
            if (recipe_.usesScorer()) {
                model.heads = std::move(heads[fold]);
            } else if (recipe_.usesHead()) {
                model.heads = {networks_.fit(known, epochsFor(known.size()), training_.seed + static_cast<int>(fold),
                                             pool_, job_, [&](int) { advance(1.0 / epochsFor(known.size())); })};
            } else {
                advance(1);
            }
            if (fold == 0) {
                model.funniness = funninessOf(known);
            }
            const TextVerdicts verdicts = model.judge(inputs_, folds_[fold], {job_.stop});
            putAt(trained.heldOut.funniness, folds_[fold], verdicts.funniness);
            Series values = verdicts.logits;
            std::ranges::transform(values, values.begin(), probabilityOfLogit);
            putAt(trained.heldOut.probability, folds_[fold], values);
            if (training_.onHeldOut) {
                training_.onHeldOut(model, inputs_, folds_[fold], verdicts);
            }
            heads[fold] = std::move(model.heads);
        });
        for (FittedModel& own : heads) {
            std::ranges::move(own, std::back_inserter(trained.model.heads));
        }
        chooseThresholds(trained);
        if (!trained.model.funniness && !ratedAmong(rows_, labels_).empty()) {
            trained.warnings.push_back({Tr::tr("Funniness was not learned: it takes %1 rated humorous texts.")
                                            .arg(FunninessModel::fewestTexts)});
        }
        return trained;
    }

private:
    /// A small table gets more epochs, so that the network takes enough steps.
    [[nodiscard]] int epochsFor(std::size_t texts) const {
        constexpr int textsSeenAtLeast = 12'000;
        const int usual = recipe_.tunedLayers > 0 ? 2 : std::clamp(textsSeenAtLeast / static_cast<int>(texts), 10, 40);
        return training_.epochs > 0 ? training_.epochs : usual;
    }

    [[nodiscard]] FittedMember tunedWithout(std::size_t fold) const {
        // This bounds the time for a very large table, all of which the n-grams still learn from.
        constexpr std::size_t mostUsualVisits = 50'000;
        const Indices known = rowsWithout(rows_, folds_[fold]);
        Series ratings(inputs_.count, missing);
        const Indices rated = ratedAmong(known, labels_);
        putAt(ratings, rated, valuesAt(labels_.ratings, rated));
        const std::size_t visits = known.size() * epochsFor(known.size());
        const double share = 1 / static_cast<double>(folds_.size());
        const Job part = partOfJob(job_, share * static_cast<double>(fold), share * static_cast<double>(fold + 1));
        return tuneScorer(inputs_.tuned,
                          {softLabelsOf(labels_), ratings, known,
                           training_.epochs > 0 ? visits : std::min(visits, mostUsualVisits),
                           training_.seed + static_cast<int>(fold)},
                          inputs_.options, part);
    }

    void advance(double folds) {
        job_.progress(Tr::tr("Training"), (done_.fetch_add(folds) + folds) / static_cast<double>(folds_.size()));
    }

    [[nodiscard]] TextModel fitQuickParts(const Indices& rows) const {
        TextModel model{.recipe = recipe_, .features = inputs_.linguistics.names};
        if (recipe_.usesNgrams()) {
            model.ngrams = fitNgramClassifier(inputs_.ngrams, rows, labels_.humor);
        } else if (recipe_.design == TextDesign::Trees) {
            model.boosted = BoostedTrees::fit(BoostedTrees::Purpose::Classify, inputs_.linguistics.values, rows,
                                              labels_.humor, job_);
            model.tree = BoostedTrees::fit(BoostedTrees::Purpose::OneTree, inputs_.linguistics.values, rows,
                                           labels_.humor, job_);
        }
        return model;
    }

    void chooseThresholds(TrainedText& trained) const {
        const Series& probabilities = trained.heldOut.probability;
        const auto call = [&](const Indices& rows, double threshold) {
            for (const std::size_t row : rows) {
                trained.heldOut.predicted[row] = probabilities[row] >= threshold ? 1 : 0;
            }
        };
        trained.model.threshold = bestF1Threshold(probabilities, labels_.humor);
        if (folds_.size() == 1) {
            // One fold's best threshold is mostly chance, but its best F1 is steady, and for calibrated probabilities
            // the best threshold is half of that (Lipton, Elkan and Narayanaswamy 2014).
            call(folds_.front(), trained.model.threshold);
            trained.model.threshold = scoreTexts(trained.heldOut, labels_).f1 / 2;
            call(folds_.front(), trained.model.threshold);
            return;
        }
        for (const Indices& fold : folds_) {
            Series others = probabilities;
            putAt(others, fold, Series(fold.size(), missing));
            call(fold, bestF1Threshold(others, labels_.humor));
        }
    }

    [[nodiscard]] std::optional<FunninessModel> funninessOf(const Indices& rows) {
        if (ratedAmong(rows_, labels_).size() < FunninessModel::fewestTexts || ratedAmong(rows, labels_).empty()) {
            return {};
        }
        return FunninessModel::fit(inputs_, labels_, rows, pool_, job_);
    }

    const TextInputs& inputs_;
    const TextLabels& labels_;
    const TextTraining& training_;
    const TextRecipe& recipe_;
    const Job& job_;
    TextHeads networks_;
    WorkPool pool_;
    Indices rows_; ///< Those that it learns from.
    std::vector<Indices> folds_;
    std::atomic<double> done_ = 0;
};

} // namespace

TextRecipe recipeForTexts(const QStringList& texts, const TextLabels& labels, TextRecipe recipe) {
    if (texts.size() > TextTraining::mostTexts) {
        throw Error(Tr::tr("The table has more than %1 texts.").arg(TextTraining::mostTexts),
                    Tr::tr("Train on a part of it."));
    }
    requireBothClasses(labelledAmong(rowsWithText(texts), labels), labels, TextTraining::fewestOfAClass);
    const QString language = mainLanguageOf(texts);
    if (recipe.usesLinguistics() && !language.isEmpty() && language != "en") {
        throw Error(
            Tr::tr("The linguistic features are for English, and most of these texts are in “%1”.").arg(language),
            Tr::tr("Choose the model “ensemble” or “colbert”."));
    }
    if (recipe.encoder.isEmpty() && recipe.usesEncoder()) {
        recipe.encoder = usualTextEncoder(language);
    }
    return recipe;
}

TrainedText trainOnInputs(const QStringList& texts, const TextInputs& inputs, const TextLabels& labels,
                          const TextTraining& training, const Job& job) {
    TrainedText trained = TextTrainer(texts, inputs, labels, training, job).run();
    trained.model.language = mainLanguageOf(texts);
    trained.warnings.insert(trained.warnings.begin(), inputs.linguistics.warnings.begin(),
                            inputs.linguistics.warnings.end());
    if (const qsizetype unused = texts.size() - std::ssize(labelledAmong(rowsWithText(texts), labels)); unused > 0) {
        trained.warnings.push_back(
            {Tr::tr("Texts that are empty or have no label, and were not learned from: %1.").arg(unused)});
    }
    return trained;
}

TrainedText trainTextModel(const QStringList& texts, const TextLabels& labels, const TextTraining& training,
                           const Job& job) {
    TextRecipe recipe = recipeForTexts(texts, labels, training.recipe);
    if (training.tunesIfLarge && recipe.design == TextDesign::Ensemble && training.groups.isEmpty() &&
        labelledAmong(rowsWithText(texts), labels).size() >= fewestTextsToTune) {
        recipe.tunedLayers = usualTunedLayers;
    }
    const TextReader reader(recipe, training.options, job);
    TextTraining resolved = training;
    resolved.recipe = reader.recipe();
    return trainOnInputs(texts, reader.read(texts, job), labels, resolved, job);
}

} // namespace droll
