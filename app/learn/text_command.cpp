#include "app/commands/console.h"
#include "app/learn/commands.h"
#include "app/learn/text_flags.h"
#include "app/learn/text_output.h"
#include "app/learn/text_study.h"
#include "core/tasks/output_file.h"
#include "core/text/study_sentences.h"
#include "core/text/text_model_file.h"

namespace droll {
namespace {

struct TextWords : TextFlags {
    QString model;
    QString table;
    QString test;
    QString output;
    QStringList texts;
    bool tree = false;
    TextStudyWords study;

    /// Whether a study stands in for the table. Throws UsageError for flags that are for the other.
    [[nodiscard]] bool namesStudy() const {
        const bool isStudy = !table.isEmpty() && StudyFile::looksLikeOne(table);
        if (isStudy && !(test + columns.text + columns.humor + columns.rating).isEmpty()) {
            throw UsageError("--test and the flags for columns are for a table, not a study.");
        }
        if (!isStudy && (!study.name.isEmpty() || study.groupingConfirmed)) {
            throw UsageError("--name and --confirm-subjects are for a study, not a table.");
        }
        return isStudy;
    }

    [[nodiscard]] QStringList readTexts() const {
        if (namesStudy()) {
            return textsOfSentences(unscoredSentences(StudyFile::open(table, Access::Read)));
        }
        return table.isEmpty() ? QStringList() : readTextTable(table, columns, WithLabels::No).texts;
    }
};

Command::Run declareTextTrain(Flags& flags) {
    const auto words = std::make_shared<TextWords>();
    flags.text("TABLE", words->table, "Texts, with a column that says which are humorous; or a study with transcripts");
    flags.text("-o,--output MODEL", words->output, "The file to write the model to; a study keeps it also without");
    flags.text("--name NAME", words->study.name,
               "Store a study's held-out scores under this name (default: text-MODEL)");
    flags.flag("--confirm-subjects", words->study.groupingConfirmed, "Take a study's guessed subjects as right");
    flags.choice("--model", textDesignNames(), "What to train (default: ensemble)",
                 [words](int index) { words->training.recipe.design = static_cast<TextDesign>(index); });
    flags.text("--test TABLE", words->test, "Other labelled texts, to score the finished model on");
    words->declareTraining(flags);
    return [words](const Job& job) {
        if (words->namesStudy()) {
            trainTextOnStudy(words->table, words->output, *words, words->study, job);
            return;
        }
        if (words->output.isEmpty()) {
            throw UsageError("--output is required for a table.");
        }
        const TextTraining training = words->checkedTraining();
        const TextTable table = readTextTable(words->table, words->columns, WithLabels::Yes);
        const TextTable test =
            words->test.isEmpty() ? TextTable() : readTextTable(words->test, words->columns, WithLabels::Yes);
        // What would fail after an hour fails now.
        std::ignore = OutputFile(words->output,
                                 {words->table, words->test, training.recipe.lexicon, training.recipe.wordVectors});
        TrainedText trained = trainTextModel(table.texts, table.labels, training, job);
        writeTextModel(words->output, trained.model);
        std::vector<std::pair<QString, TextScores>> scores{
            {Tr::tr("Held out"), scoreTexts(trained.heldOut, table.labels)}};
        QJsonObject json = textModelJson(trained.model);
        json["held_out"] = textScoresJson(scores.back().second);
        if (!words->test.isEmpty()) {
            scores.emplace_back(Tr::tr("Test"), scoreTexts(predictTexts(trained.model, test.texts, training.options,
                                                                        trained.warnings, job),
                                                           test.labels));
            json["test"] = textScoresJson(scores.back().second);
        }
        printWarnings(trained.warnings);
        printNotes(
            {Tr::tr("Wrote %1.").arg(words->output), Tr::tr("It calls a text humorous from a probability of %1 on.")
                                                         .arg(coefficientText(trained.model.threshold))});
        words->json ? printJson(json) : printLines(textScoresLines(scores));
    };
}

Command::Run declareTextPredict(Flags& flags) {
    const auto words = std::make_shared<TextWords>();
    flags.text("MODEL", words->model, "A file from droll text train");
    flags.text("TABLE", words->table, "Texts; or a study, which then stores the scores of its sentences");
    flags.text("--name NAME", words->study.name, "Store them in the study under this name (default: the model file's)");
    flags.text("-o,--output FILE", words->output,
               "The table with its scores (default for a table: the standard output)");
    words->declareReading(flags);
    return [words](const Job& job) {
        if (words->namesStudy()) {
            predictTextOnStudy(words->model, words->table, words->output, *words, words->study, job);
            return;
        }
        const TextModel model = words->readModel(words->model);
        const TextTable table = readTextTable(words->table, words->columns, WithLabels::No);
        OutputFile file(words->output.isEmpty() ? "-" : words->output, {words->model, words->table});
        Warnings warnings;
        const TextPredictions predictions = predictTexts(model, table.texts, words->training.options, warnings, job);
        NamedColumns columns{{"humor_probability", predictions.probability},
                             {"humor_predicted", predictions.predicted}};
        if (model.funniness) {
            columns.emplace_back("funniness", predictions.funniness);
        }
        writeTextTable(file.device(), table, columns);
        file.commit();
        printWarnings(warnings);
        if (words->json && !file.isStream()) {
            printJson(textModelJson(model));
        }
    };
}

Command::Run declareTextExplain(Flags& flags) {
    const auto words = std::make_shared<TextWords>();
    flags.text("MODEL", words->model, "A file from droll text train");
    flags.text("[TABLE]", words->table, "Texts to summarise, or a study with transcripts");
    flags.texts("--text TEXT", words->texts, "A text to explain");
    flags.flag("--tree", words->tree, "Print the decision tree of a model of trees");
    flags.text("-o,--output FILE", words->output, "Write every push of every text as CSV");
    words->declareReading(flags);
    return [words](const Job& job) {
        if (words->table.isEmpty() && words->texts.isEmpty() && !words->tree) {
            throw UsageError("Give a TABLE, --text or --tree.");
        }
        const TextModel model = words->readModel(words->model);
        if (words->tree && model.recipe.design != TextDesign::Trees) {
            throw Error(Tr::tr("This model has no decision tree."),
                        Tr::tr("Train “trees” to see features, or “ensemble” to see words."), words->model);
        }
        const QStringList texts = words->readTexts() + words->texts;
        Warnings warnings;
        const std::vector<Explanation> explanations =
            texts.isEmpty() ? std::vector<Explanation>()
                            : explainTexts(model, texts, words->training.options, warnings, job);
        printWarnings(warnings);
        if (!words->output.isEmpty()) {
            OutputFile file(words->output, {words->model, words->table});
            writeExplanations(file.device(), explanations);
            file.commit();
            if (file.isStream()) {
                return;
            }
        }
        if (words->json) {
            printJson(explanationsJson(model, texts, explanations));
        } else {
            printLines(explanationLines(explanations) +
                       (words->tree ? treeLines(model.tree.firstTree(model.features)) : QStringList()));
        }
    };
}

Command::Run declareTextFeatures(Flags& flags) {
    const auto words = std::make_shared<TextWords>();
    words->output = "-";
    flags.text("TABLE", words->table, "English texts");
    flags.text("-o,--output FILE", words->output, "The table with their features (default: the standard output)");
    words->declareReading(flags);
    return [words](const Job& job) {
        const TextTable table = readTextTable(words->table, words->columns, WithLabels::No);
        TextRecipe recipe = words->training.recipe;
        OutputFile file(words->output, {words->table, recipe.lexicon, recipe.wordVectors});
        recipe.design = TextDesign::Trees;
        recipe.encoder = recipe.encoder.isEmpty() ? usualTextEncoder("en") : recipe.encoder;
        const LinguisticFeatures features =
            TextReader(recipe, words->training.options, job).read(table.texts, job).linguistics;
        NamedColumns columns;
        for (const QString& name : features.names) {
            Series values(features.values.rows());
            for (std::size_t row = 0; row < values.size(); ++row) {
                values[row] = features.values.row(row)[columns.size()];
            }
            columns.emplace_back(name, std::move(values));
        }
        writeTextTable(file.device(), table, columns);
        file.commit();
        printWarnings(features.warnings);
    };
}

Command::Run declareTextCompare(Flags& flags) {
    const auto words = std::make_shared<TextWords>();
    words->training.recipe.design = TextDesign::Lolgorithm;
    flags.text("TABLE", words->table, "English texts to learn from");
    flags.text("--test TABLE", words->test, "Texts to score on");
    flags.require();
    words->declareTraining(flags);
    return [words](const Job& job) {
        Warnings warnings;
        const std::vector<GroupScore> scores = compareFeatureGroups(
            readTextTable(words->table, words->columns, WithLabels::Yes),
            readTextTable(words->test, words->columns, WithLabels::Yes), words->checkedTraining(), warnings, job);
        printWarnings(warnings);
        words->json ? printJson(groupScoresJson(scores)) : printLines(groupScoresLines(scores));
    };
}

} // namespace

Command textCommand() {
    return {.name = "text",
            .help = "Find humor in texts",
            .parts = {{"train", "Train a model of humor on a table of texts or on a study", declareTextTrain},
                      {"predict", "Score each text of a table, or each sentence of a study", declareTextPredict},
                      {"explain", "Show what pushed scores up or down", declareTextExplain},
                      {"features", "Write the linguistic features of each text", declareTextFeatures},
                      {"compare", "Show what each group of linguistic features is worth", declareTextCompare}}};
}

} // namespace droll
