#include "app/learn/apply_command.h"

#include "app/commands/console.h"
#include "app/commands/invocation.h"
#include "core/learning/apply.h"
#include "core/runs/window_values.h"
#include "core/tasks/evaluate.h"
#include "core/tasks/output_file.h"

#include <QFileInfo>

namespace droll {
namespace {

class ApplyInvocation {
public:
    explicit ApplyInvocation(Flags& flags) {
        flags.text("MODEL", modelPath_, "A file that `droll train --save` wrote");
        flags.text("SOURCE", source_, "A study or a package that has the model's features");
        flags.text("--features A[,B...]", features_, "The source's names for the model's feature sets, in its order");
        flags.text("-o,--output FILE", output_, "Write the predictions instead of storing them in the study");
        flags.text("--name NAME", name_, "Store them under this name (default: the model file's)");
        flags.text("--device cpu|cuda", device_, "Where networks run (default: cpu)");
        flags.flag("--json", json_, "Print JSON");
    }

    void run(const Job& job) const {
        const SavedModel model = readSavedModel(modelPath_);
        const bool isStudy = layoutOf(source_) == Dataset::Layout::Study;
        const bool stores = output_.isEmpty() || !name_.isEmpty();
        if (stores && !isStudy) {
            throw UsageError("Give -o FILE and no --name: only a study stores predictions.");
        }
        if (!output_.isEmpty() && output_ != "-") {
            requireOutsidePackage(output_, source_);
            const OutputFile writable(output_, {modelPath_});
        }
        const Dataset dataset = load(model, isStudy, job);
        printWarnings(dataset.warnings);
        const Series values = applyModel(model, dataset, job, device_);
        if (!output_.isEmpty()) {
            writeWindowValues(output_, dataset, values);
        }
        // Not the run's name, under which this study may hold the held-out predictions.
        const QString name = canonicalName(name_.isEmpty() ? QFileInfo(modelPath_).fileName() : name_);
        if (stores) {
            Predictions predictions = predictionsOf(dataset, values, name);
            predictions.source = QFileInfo(modelPath_).fileName();
            StudyFile file = StudyFile::open(source_, Access::Write);
            printNotes({storePredictions(file, predictions)});
        }
        printWarnings(caveatsOf(model, dataset, modelPath_));
        if (json_) {
            printJson(
                {{"name", name}, {"task", dataset.task}, {"windows", static_cast<qint64>(dataset.windows.size())}});
        }
    }

private:
    [[nodiscard]] Dataset load(const SavedModel& model, bool isStudy, const Job& job) const {
        DatasetRequest request{source_, features_.isEmpty() ? model.settings.features : features_.split(','),
                               model.settings.task};
        const QStringList present = featureSetsOf(source_);
        for (const QString& feature : request.features) {
            if (!present.contains(feature)) {
                throw Error(Tr::tr("The model needs the feature set “%1”, which is not here.").arg(feature),
                            Tr::tr("Extract or import it. If it has another name here, give that with --features."),
                            source_);
            }
        }
        if (!isStudy) {
            return loadDataset(request, job);
        }
        request.recipe = model.windows();
        return loadUnlabelledDataset(request, job);
    }

    QString modelPath_;
    QString source_;
    QString features_;
    QString output_;
    QString name_;
    QString device_ = "cpu";
    bool json_ = false;
};

} // namespace

Warnings caveatsOf(const SavedModel& model, const Dataset& dataset, const QString& modelPath) {
    Warnings warnings;
    QStringList known;
    for (const Dataset::Subject& subject : dataset.subjects) {
        if (model.subjects.contains(subject.name)) {
            known.append(subject.name);
        }
    }
    known.removeDuplicates();
    if (!known.isEmpty()) {
        warnings.push_back({Tr::tr("The model was trained on subjects of these names: %1.").arg(listSome(known)),
                            Tr::tr("If they are the same people, their scores will be too high."), modelPath});
    }
    if (model.simulated && !dataset.simulated) {
        warnings.push_back({Tr::tr("The model was trained on simulated data."),
                            Tr::tr("Its predictions for real videos mean nothing."), modelPath});
    }
    return warnings;
}

Command applyCommand() {
    return {"apply", "Apply a saved model to the features of a study", declareInvocation<ApplyInvocation>};
}

} // namespace droll
