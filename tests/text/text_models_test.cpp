#include "core/text/explain_text.h"
#include "core/text/text_folds.h"
#include "core/text/text_model_file.h"
#include "core/text/train_text.h"
#include "tests/encoders/tiny_models.h"
#include "tests/text/simulated_texts.h"

namespace droll {

class TextModelsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString encoder_;
    TextTable known_;
    TextTable fresh_;

    TextTable simulated(int rows, unsigned seed, bool shuffled = false) {
        return readTextTable(testing::writeSimulatedTexts(folder_.filePath("texts.csv"), rows, seed, shuffled), {},
                             WithLabels::Yes);
    }

    [[nodiscard]] TextTraining trainingOf(TextDesign design, int tunedLayers = 0) const {
        return {.recipe = {design, encoder_, tunedLayers}, .epochs = tunedLayers > 0 ? 12 : 30};
    }

    static TextPredictions predictions(const TextModel& model, const QStringList& texts) {
        Warnings warnings;
        return predictTexts(model, texts, {}, warnings, {});
    }

private slots:
    void initTestCase() {
        encoder_ = testing::writeTinyModel(folder_.filePath("bert"), ModelFamily::Bert);
        known_ = simulated(120, 1);
        fresh_ = simulated(40, 2);
    }

    void eachModelLearnsAndSurvivesItsFile_data() {
        QTest::addColumn<int>("design");
        QTest::addColumn<int>("tunedLayers");
        for (int design = 0; design < textDesignNames().size(); ++design) {
            QTest::newRow(qPrintable(textDesignNames().at(design))) << design << 0;
        }
        QTest::newRow("tuned colbert") << static_cast<int>(TextDesign::Colbert) << 2;
        QTest::newRow("tuned ensemble") << static_cast<int>(TextDesign::Ensemble) << 2;
    }

    void eachModelLearnsAndSurvivesItsFile() {
        QFETCH(int, design);
        QFETCH(int, tunedLayers);
        const TrainedText trained =
            trainTextModel(known_.texts, known_.labels, trainingOf(static_cast<TextDesign>(design), tunedLayers), {});
        QVERIFY(scoreTexts(trained.heldOut, known_.labels).auc > 0.95);
        writeTextModel(folder_.filePath("model"), trained.model);
        const TextPredictions reread = predictions(readTextModel(folder_.filePath("model")), fresh_.texts);
        QCOMPARE(reread.probability, predictions(trained.model, fresh_.texts).probability);
        const TextScores scores = scoreTexts(reread, fresh_.labels);
        QVERIFY(scores.auc > 0.95);
        // The simulated ratings spread by 1.4, of which 0.5 is noise. A tuned ensemble gives half the say to
        // the encoder, which here is random.
        QVERIFY2(scores.rmse < (trained.model.recipe.usesScorer() ? 1.2 : 1), qPrintable(QString::number(scores.rmse)));
    }

    void shuffledLabelsAreAtChanceOnHeldOutTexts() {
        const TextTable table = simulated(300, 3, true);
        DROLL_NEAR(scoreTexts(trainTextModel(table.texts, table.labels, trainingOf(TextDesign::Ensemble), {}).heldOut,
                              table.labels)
                       .auc,
                   0.5, 0.12);
    }

    void theTunedScorerLearnsHumorAndRatingsByItself() {
        const WorkPool pool(1);
        const TextReader reader(trainingOf(TextDesign::Ensemble, 2).recipe, {}, {});
        const auto ratingsOf = [](Series humor) {
            std::ranges::transform(humor, humor.begin(), [](double label) { return 70 - 40 * label; });
            return humor;
        };
        Series ratings = ratingsOf(known_.labels.humor);
        putAt(ratings, firstRows(20), Series(20, missing));
        const FittedMember scorer = tuneScorer(reader.read(known_.texts, {}).tuned,
                                               {known_.labels.humor, ratings, firstRows(120), 6000}, {}, {});
        const TunedInputs inputs = reader.read(fresh_.texts, {}).tuned;
        const NetworkScores all = applyScorer(inputs, scorer, firstRows(40), {}, {});
        const Series& humor = fresh_.labels.humor;
        const TextScores scores = scoreTexts({all.logits, humor, all.ratings}, {humor, ratingsOf(humor)});
        QVERIFY(scores.auc > 0.95);
        // The mean rating would be off by 20.
        QVERIFY2(scores.rmse < 16, qPrintable(QString::number(scores.rmse)));
        DROLL_NEAR(applyScorer(inputs, scorer, {7}, {}, {}).logits.front(), all.logits[7], 1e-3);
    }

    void aHeldOutGroupCannotInfluenceItsOwnScores_data() {
        QTest::addColumn<int>("tunedLayers");
        QTest::newRow("frozen") << 0;
        QTest::newRow("tuned") << 1;
    }

    void aHeldOutGroupCannotInfluenceItsOwnScores() {
        QFETCH(int, tunedLayers);
        TextTraining training = trainingOf(TextDesign::Ensemble, tunedLayers);
        for (qsizetype row = 0; row < known_.texts.size(); ++row) {
            training.groups.append(QString("coach0%1").arg(1 + row / 40));
        }
        TextLabels flipped = known_.labels;
        std::ranges::transform(firstRows(40), flipped.humor.begin(),
                               [&](std::size_t row) { return 1 - known_.labels.humor[row]; });
        putAt(flipped.ratings, firstRows(40), Series(40, 5));
        for (Series& shares : flipped.voteShares) {
            putAt(shares, firstRows(40), Series(40, 0.5));
        }
        const TextPredictions before = trainTextModel(known_.texts, known_.labels, training, {}).heldOut;
        const TextPredictions after = trainTextModel(known_.texts, flipped, training, {}).heldOut;
        QCOMPARE(valuesAt(after.probability, firstRows(40)), valuesAt(before.probability, firstRows(40)));
        QCOMPARE(valuesAt(after.funniness, firstRows(40)), valuesAt(before.funniness, firstRows(40)));
        QVERIFY(after.probability[40] != before.probability[40]);
    }

    void aTextsOwnVotesNeverReachAnInput() {
        const TextInputs inputs = TextReader(trainingOf(TextDesign::Ensemble).recipe, {}, {}).read(known_.texts, {});
        const Indices all = firstRows(inputs.count);
        const Indices rated = ratedAmong(all, known_.labels);
        WorkPool pool(1);
        const FeatureMatrix before = funninessInputs(inputs, known_.labels, all, pool);
        QCOMPARE(before.width(), 1 + TextLabels::voteKinds + testing::TinyWeights::width);
        for (const std::size_t index : {0, 17}) {
            TextLabels changed = known_.labels;
            changed.ratings[rated[index]] += 3;
            for (Series& shares : changed.voteShares) {
                shares[rated[index]] += 1;
            }
            const FeatureMatrix after = funninessInputs(inputs, changed, all, pool);
            QVERIFY(std::ranges::equal(after.row(index), before.row(index)));
            QVERIFY(!std::ranges::equal(after.values(), before.values()));
        }
    }

    void pushesSumToThePrediction() {
        for (const TextTraining& training :
             {trainingOf(TextDesign::Trees), trainingOf(TextDesign::Ensemble), trainingOf(TextDesign::Ensemble, 1)}) {
            const TextModel model = trainTextModel(known_.texts, known_.labels, training, {}).model;
            const QStringList texts =
                fresh_.texts + QStringList{"  Why\n\nthe duck? 😀 ", QString("the puppy ").repeated(500)};
            Warnings warnings;
            const std::vector<Explanation> explanations = explainTexts(model, texts, {}, warnings, {});
            const Series probabilities = predictions(model, texts).probability;
            for (std::size_t row = 0; row < probabilities.size(); ++row) {
                QVERIFY(explanations[row].pushes.size() > 3);
                DROLL_NEAR(explanations[row].logit(), std::log(probabilities[row] / (1 - probabilities[row])), 1e-4);
            }
        }
    }

    void colbertsHeadHasThePapersParameters() {
        const std::vector<FeatureMatrix> pieces(6, FeatureMatrix(std::vector<float>(2 * 768), 768));
        WorkPool pool(1);
        QCOMPARE(TextHeads("colbert", pieces, {}, {0, 1}, "cpu").fit({0, 1}, 1, 1, pool, {}, [](int) {}).parameters,
                 523'017);
    }

    void scoresFollowTheirDefinitions() {
        const TextLabels labels{{1, 1, 1, 0, 0, missing}, {3, 2, missing, missing, missing, missing}};
        const TextPredictions given{{.9, .8, .3, .6, .1, .5}, {1, 1, 0, 1, 0, 1}, {2, 4, 1, 1, 1, 1}};
        const TextScores scores = scoreTexts(given, labels);
        QCOMPARE(scores.accuracy, 0.6);
        QCOMPARE(scores.f1, 2 / 3.0);
        QCOMPARE(scores.auc, 5 / 6.0);
        QCOMPARE(scores.rmse, std::sqrt(2.5));
        QCOMPARE(bestF1Threshold(given.probability, labels.humor), 0.2);
    }

    void copiesOfATextShareAFold() {
        for (const Indices& fold : dealTextFolds(known_.texts + known_.texts, Series(240), firstRows(240), 5, 1)) {
            QVERIFY(std::ranges::all_of(
                fold, [&](std::size_t row) { return std::ranges::binary_search(fold, (row + 120) % 240); }));
        }
    }
};

DROLL_TEST(TextModelsTest);

} // namespace droll

#include "text_models_test.moc"
