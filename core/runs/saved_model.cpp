#include "core/runs/saved_model.h"

#include "core/datasets/feature_kind_json.h"
#include "core/runs/folds.h"
#include "core/runs/job_files.h"
#include "core/runs/model_file.h"

#include <QJsonArray>

#include <algorithm>

namespace droll {
namespace {

/// What later code takes for granted. The sizes of the arrays are checked where they are used.
bool isCoherent(const SavedModel& model) {
    const auto hasItsModalities = [&](const FittedMember& member) {
        return !member.modalities.empty() && std::ranges::max(member.modalities) < model.modalities.size();
    };
    return std::ssize(model.modalities) == model.settings.features.size() && !model.fitted.empty() &&
           std::ssize(model.fitted) == model.targets.size() && model.windowLength > Time::zero() &&
           model.windowStep > Time::zero() && std::ranges::all_of(model.fitted, [&](const FittedModel& members) {
               return !members.empty() && std::ranges::all_of(members, hasItsModalities);
           });
}

} // namespace

Recipe SavedModel::windows() const {
    Recipe recipe;
    recipe.windowLength = toSeconds(windowLength);
    recipe.windowStep = toSeconds(windowStep);
    return recipe;
}

void SavedModel::requireFeatures(const std::vector<FeatureKind>& kinds, FrameRate kindsRate) const {
    if (kinds.size() != modalities.size()) {
        throw Error(Tr::tr("The model needs these feature sets: %1.").arg(settings.features.join(", ")),
                    Tr::tr("Name one set for each of them, in that order."), name);
    }
    if (kindsRate != rate) {
        throw Error(Tr::tr("The model was trained at %1 frames a second, and these features have %2.")
                        .arg(rate.hertz())
                        .arg(kindsRate.hertz()),
                    Tr::tr("Apply it to a study with the same frame rate."), name);
    }
    for (std::size_t modality = 0; modality < kinds.size(); ++modality) {
        const FeatureKind& given = kinds[modality];
        const FeatureKind& known = modalities[modality];
        const QString remedy = Tr::tr("Make the features as those for training were made, or train a new model.");
        if (given.width != known.width) {
            throw Error(Tr::tr("The feature set “%1” is %2 wide, and the model was trained on a width of %3.")
                            .arg(given.name, QString::number(given.width), QString::number(known.width)),
                        remedy, name);
        }
        // Only Droll's own extraction says what columns mean. Imported ones are often numbered in any old way.
        const bool extracted = !given.extraction.isEmpty() && !known.extraction.isEmpty();
        const bool reordered = given.columns != known.columns && given.columns.size() == known.columns.size() &&
                               std::is_permutation(given.columns.begin(), given.columns.end(), known.columns.begin());
        if (reordered || (extracted && given.extraction != known.extraction)) {
            throw Error(Tr::tr("The feature set “%1” was made in another way than the one that the model was trained "
                               "on, or has its columns in another order.")
                            .arg(given.name),
                        remedy, name);
        }
    }
}

SavedModel savedModelOf(const TrainingRun& run, const Dataset& dataset) {
    SavedModel model{.name = run.name,
                     .settings = run.settings,
                     .targets = run.targets,
                     .modalities = dataset.modalities,
                     .rate = dataset.rate,
                     .simulated = dataset.simulated,
                     .version = run.version,
                     .fitted = {}};
    for (std::size_t job = run.foldJobs(); job < run.jobs.size(); ++job) {
        model.fitted.push_back(readJobWeights(run, job));
    }
    for (const std::size_t clip : splitClips(dataset, run.jobs.back()).whole) {
        model.subjects.append(dataset.subjects[dataset.clips[clip].subject].name);
    }
    model.subjects.removeDuplicates();
    std::optional<Time> step;
    for (std::size_t index = 0; index < dataset.windows.size(); ++index) {
        const Dataset::Window& window = dataset.windows[index];
        model.windowLength = std::max(model.windowLength, window.time.length());
        if (index > dataset.clips[window.clip].windows.first) {
            const Time since = window.time.start - dataset.windows[index - 1].time.start;
            if (since > Time::zero()) {
                step = std::min(since, step.value_or(since));
            }
        }
    }
    model.windowStep = step.value_or(model.windowLength);
    return model;
}

void writeSavedModel(const QString& path, const SavedModel& model) {
    QJsonArray kinds;
    std::ranges::transform(model.modalities, std::back_inserter(kinds), featureKindJson);
    QCborArray fitted;
    for (const FittedModel& members : model.fitted) {
        fitted.append(fittedCbor(members));
    }
    writeModelFile(path, ModelFileKind::Features,
                   {{"name", model.name},
                    {"settings", QCborMap::fromJsonObject(model.settings.toJson())},
                    {"targets", QCborArray::fromStringList(model.targets)},
                    {"subjects", QCborArray::fromStringList(model.subjects)},
                    {"modalities", QCborArray::fromJsonArray(kinds)},
                    {"rate", model.rate.hertz()},
                    {"window_length", static_cast<qint64>(model.windowLength.count())},
                    {"window_step", static_cast<qint64>(model.windowStep.count())},
                    {"simulated", model.simulated},
                    {"version", model.version},
                    {"fitted", fitted}});
}

SavedModel readSavedModel(const QString& path) {
    const QCborMap content = readModelFile(path, ModelFileKind::Features);
    SavedModel model{.name = content.value("name").toString(),
                     .settings = RunSettings::fromJson(content.value("settings").toMap().toJsonObject()).resolved(),
                     .targets = content.value("targets").toVariant().toStringList(),
                     .subjects = content.value("subjects").toVariant().toStringList(),
                     .modalities = {},
                     .rate = FrameRate(content.value("rate").toDouble()),
                     .windowLength = Time(content.value("window_length").toInteger()),
                     .windowStep = Time(content.value("window_step").toInteger()),
                     .simulated = content.value("simulated").toBool(),
                     .version = content.value("version").toString(),
                     .fitted = {}};
    for (const auto entry : content.value("modalities").toArray()) {
        model.modalities.push_back(featureKindFromJson(entry.toMap().toJsonObject()));
    }
    for (const auto members : content.value("fitted").toArray()) {
        model.fitted.push_back(fittedFromCbor(members.toArray()));
    }
    if (!isCoherent(model)) {
        throw damagedModel(path);
    }
    return model;
}

} // namespace droll
