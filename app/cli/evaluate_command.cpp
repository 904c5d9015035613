#include "app/cli/commands.h"
#include "app/cli/evaluate_output.h"
#include "app/commands/console.h"
#include "app/commands/invocation.h"
#include "app/commands/source_flags.h"

#include <QFileInfo>

namespace droll {
namespace {

class EvaluateInvocation {
public:
    explicit EvaluateInvocation(Flags& flags) : source_(flags) {
        flags.texts("--predictions FILE", files_,
                    "A table of video,start,end,prediction, or a MuSe predictions file; may be repeated "
                    "(default: the models stored in the study)");
        flags.text("--task humor|DIMENSION", task_, "What is predicted (default: humor, or the only dimension)");
        flags.text("--store NAME", storeAs_, "Also keep the predictions in the study, as this model's");
        flags.flag("--with-rulings", withRulings_, "Score against the gold standard as the researcher has ruled it");
        flags.flag("--json", json_, "Print JSON");
    }

    void run(const Job& job) const {
        const QString studyPath = source_.study();
        if (!storeAs_.isEmpty() && (files_.size() != 1 || studyPath.isEmpty())) {
            throw UsageError("--store: give a study as SOURCE, and one file with --predictions.");
        }
        if (files_.isEmpty() && studyPath.isEmpty()) {
            throw UsageError("Give a file with --predictions: only a study has stored models.");
        }
        const auto [read, gold] = source_.compute(job);
        const std::vector<Predictions> models =
            files_.isEmpty() ? loadStored(studyPath, gold) : readFiles(read.study, gold, job);
        const Evaluation evaluation =
            evaluate(read.study, gold, models, withRulings_ ? Rulings::Applied : Rulings::LeftOut, job);
        if (evaluation.models.empty() || (!files_.isEmpty() && !evaluation.unscored.empty())) {
            throw Error(evaluation.unscored.front());
        }
        printWarnings(evaluation.unscored);
        printWarnings(evaluation.warnings);
        if (!storeAs_.isEmpty()) {
            StudyFile file = StudyFile::open(studyPath, Access::Write);
            printNotes({storePredictions(file, models.front())});
        }
        if (json_) {
            printJson(evaluationJson(gold, evaluation));
        } else {
            printLines(evaluationLines(gold, evaluation));
        }
    }

private:
    [[nodiscard]] std::vector<Predictions> readFiles(const Study& study, const GoldStandard& gold,
                                                     const Job& job) const {
        if (task_.isEmpty() && !gold.recipe.votes() && tasksOf(gold).size() > 1) {
            throw UsageError("--task: say what is predicted: " + tasksOf(gold).join(" or ") + ".");
        }
        const QString task = taskNamed(gold, task_);
        std::vector<Predictions> models;
        for (const QString& path : files_) {
            // Runs often write files of one name into different folders.
            const bool nameIsShared =
                std::ranges::count(files_, QFileInfo(path).completeBaseName(),
                                   [](const QString& other) { return QFileInfo(other).completeBaseName(); }) > 1;
            models.push_back(readPredictionFile({path, task, nameIsShared ? path : storeAs_}, study, job));
        }
        return models;
    }

    [[nodiscard]] std::vector<Predictions> loadStored(const QString& path, const GoldStandard& gold) const {
        std::vector<Predictions> models = loadAllPredictions(StudyFile::open(path, Access::Read));
        const QString task = taskNamed(gold, task_);
        const auto others = std::stable_partition(models.begin(), models.end(),
                                                  [&](const Predictions& model) { return model.task == task; });
        if (!task_.isEmpty()) {
            models.erase(others, models.end());
        }
        if (models.empty()) {
            throw Error(Tr::tr("The study has no stored predictions of %1.").arg(task),
                        Tr::tr("Give a file with --predictions, and add --store NAME to keep it."), path);
        }
        return models;
    }

    SourceFlags source_;
    QStringList files_;
    QString task_;
    QString storeAs_;
    bool withRulings_ = false;
    bool json_ = false;
};

} // namespace

Command evaluateCommand() {
    return {"evaluate", "Score a model's predictions against the gold standard", declareInvocation<EvaluateInvocation>};
}

} // namespace droll
