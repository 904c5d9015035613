#include "app/cli/commands.h"
#include "app/commands/console.h"
#include "core/storage/load.h"
#include "core/storage/stored_models.h"
#include "core/tasks/evaluate.h"
#include "core/tasks/fuse_predictions.h"
#include "core/tasks/import_labels.h"

#include <QJsonArray>

namespace droll {
namespace {

struct FuseWords {
    QString study;
    QStringList lists;
    FusionRequest request;
    bool json = false;
};

/// A word is a list, unless a stored model has that very name.
QStringList modelNamesIn(const QStringList& words, const std::vector<StoredModel>& stored) {
    QStringList names;
    for (const QString& word : words) {
        const bool whole = std::ranges::count(stored, canonicalName(word), &StoredModel::name) > 0;
        names += whole ? QStringList{word} : word.split(',', Qt::SkipEmptyParts);
    }
    std::ranges::transform(names, names.begin(), canonicalName);
    names.removeDuplicates();
    return names;
}

QJsonObject fusionJson(const FusedPredictions& fusion, const QStringList& models) {
    QJsonArray subjects;
    for (std::size_t subject = 0; subject < fusion.weights.size(); ++subject) {
        QJsonArray weights;
        std::ranges::copy(fusion.weights[subject], std::back_inserter(weights));
        subjects.append(QJsonObject{{"name", fusion.targets->subjects[subject].name},
                                    {"weights", weights},
                                    {"score", jsonNumber(fusion.scores.back().subjects[subject].value)}});
    }
    return {{"name", fusion.predictions.model},
            {"task", fusion.predictions.task},
            {"models", QJsonArray::fromStringList(models)},
            {"subjects", subjects},
            {"mean", jsonNumber(fusion.scores.back().mean.value)}};
}

QStringList fusionLines(const FusedPredictions& fusion, const QStringList& models) {
    std::vector<QStringList> rows{QStringList{fusion.targets->metricName()} + models + QStringList{Tr::tr("Fused")}};
    const QStringList names = scoreRowNames(*fusion.targets);
    for (std::size_t row = 0; row <= fusion.weights.size(); ++row) {
        QStringList& cells = rows.emplace_back(names[static_cast<qsizetype>(row)]);
        for (const Scores& scores : fusion.scores) {
            cells.append(coefficientText(scores.row(row).value));
        }
    }
    return alignedTable(rows);
}

Command::Run declareFuse(Flags& flags) {
    const auto words = std::make_shared<FuseWords>();
    flags.text("STUDY", words->study, "A study with the predictions of several models");
    flags.texts("--models A,B[,...]", words->lists, "The stored models to fuse; may be repeated");
    flags.require();
    flags.text("--name NAME", words->request.name, "Store the fusion under this name (default: A + B)");
    flags.text("--task humor|DIMENSION", words->request.task, "What they predict (default: humor)");
    flags.flag("--json", words->json, "Print JSON");
    return [words](const Job& job) {
        StudyFile file = StudyFile::open(words->study, Access::Write);
        const Study study = loadStudy(file, job);
        std::optional<GoldStandard> gold = importedLabels(file.path(), study);
        if (!gold) {
            gold = computeGoldStandard(study, study.recipe, job);
        }
        FusionRequest& request = words->request;
        request.models = modelNamesIn(words->lists, storedModels(file));
        const FusedPredictions fusion = fusePredictions(file, study, *gold, request, job);
        printWarnings(fusion.warnings);
        printNotes({storePredictions(file, fusion.predictions)});
        words->json ? printJson(fusionJson(fusion, request.models)) : printLines(fusionLines(fusion, request.models));
    };
}

} // namespace

Command fuseCommand() {
    return {"fuse", "Fuse the stored predictions of several models", declareFuse};
}

} // namespace droll
