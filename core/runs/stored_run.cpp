#include "core/runs/stored_run.h"

#include "core/formats/packages.h"
#include "core/runs/window_values.h"
#include "core/storage/stored_models.h"
#include "core/tasks/evaluate.h"

#include <QFileInfo>

#include <algorithm>

namespace droll {
namespace {

QString sourceOfRun(const TrainingRun& run) {
    return QFileInfo(run.folder).fileName();
}

/// In the order of the run's variants.
QStringList storedNamesFor(const QString& name, const RunSettings& settings) {
    QStringList names{name};
    if (settings.model == "late-fusion") {
        for (const QString& feature : settings.features) {
            names.append(name + ": " + feature);
        }
    }
    return names;
}

std::map<QString, QString, Bytewise> foldsOfVideos(const TrainingRun& run, const Dataset& dataset) {
    std::map<QString, QString, Bytewise> folds;
    for (const Dataset::Clip& clip : dataset.clips) {
        const Dataset::Subject& subject = dataset.subjects[clip.subject];
        folds[clip.video] = run.settings.protocol == "loso" ? subject.name : partitionNameOf(subject.partition);
    }
    return folds;
}

} // namespace

QString freeRunName(const TrainingRun& run, const StudyFile* study) {
    const QString& task = run.settings.task;
    const QString source = sourceOfRun(run);
    const std::vector<StoredModel> stored = study != nullptr ? storedModels(*study) : std::vector<StoredModel>();
    const auto isStored = [&](const QString& name) {
        const QStringList names = storedNamesFor(name, run.settings);
        return std::ranges::any_of(stored, [&](const StoredModel& model) {
            return model.task == task && model.source != source && names.contains(model.name);
        });
    };
    if (!run.name.isEmpty() && !isStored(run.name)) {
        return run.name;
    }
    // An unfinished run has stored nothing yet, and keeps its name for when it is resumed.
    QStringList reserved;
    for (const QString& folder : {QFileInfo(run.folder).path(), runsFolderOf(run.data.source)}) {
        for (const TrainingRun& other : listRuns(folder)) {
            if (other.settings.task == task && sourceOfRun(other) != source) {
                reserved.append(other.name);
            }
        }
    }
    const QString plain = run.settings.model + ' ' + run.settings.features.join('+');
    QString name = plain;
    for (int number = 2; reserved.contains(name) || isStored(name); ++number) {
        name = plain + ' ' + QString::number(number);
    }
    return name;
}

QString storeInStudy(TrainingRun& run, const Dataset& dataset, const GatheredRun& gathered, bool mayReplace) {
    StudyFile study = StudyFile::open(run.data.source, Access::Write);
    Transaction once(study);
    if (const QString name = mayReplace ? run.name : freeRunName(run, &study); name != run.name) {
        run.name = name;
        writeRun(run);
    }
    QStringList notes;
    for (const QString& name : storedNamesFor(run.name, run.settings)) {
        Predictions predictions = predictionsOf(dataset, gathered.predictions[notes.size()], name);
        predictions.source = sourceOfRun(run);
        predictions.folds = foldsOfVideos(run, dataset);
        notes.append(storePredictions(study, predictions));
    }
    once.commit();
    return notes.front();
}

void removeFromStudy(StudyFile& study, const TrainingRun& run) {
    Transaction once(study);
    const QStringList names = storedNamesFor(run.name, run.settings);
    for (const StoredModel& model : storedModels(study)) {
        if (model.source == sourceOfRun(run) && names.contains(model.name)) {
            removePredictions(study, model.name, model.task);
        }
    }
    once.commit();
}

} // namespace droll
