#include "ui/document/model_set.h"

#include "ui/document/freed_on_worker.h"

namespace droll {
namespace {

using Models = std::vector<ModelSet::Model>;

Models readModels(const QString& path, const Models& earlier, const Job& job) {
    const StudyFile file = StudyFile::open(path, Access::Read);
    Models models;
    for (const StoredModel& stored : storedModels(file)) {
        job.checkCancelled();
        ModelSet::Model& model = models.emplace_back(ModelSet::Model{stored});
        const auto same = std::ranges::find_if(earlier, [&](const StoredModel& other) { return other == stored; });
        try {
            model.predictions = same != earlier.end() && same->predictions
                                    ? same->predictions
                                    : freedOnWorker(loadPredictions(file, stored.name, stored.task));
        } catch (const Error& error) {
            model.problem = error.problem();
        }
    }
    return models;
}

void matchModels(Models& models, const GoldStandard& gold, Rulings rulings, const Job& job) {
    std::map<QString, std::shared_ptr<const Targets>> targetsByTask;
    for (ModelSet::Model& model : models) {
        if (!model.predictions) {
            continue;
        }
        try {
            std::shared_ptr<const Targets>& targets = targetsByTask[model.task];
            if (!targets) {
                targets = freedOnWorker(targetsOf(gold, model.task, rulings));
            }
            model.matching = freedOnWorker(matchPredictions(*model.predictions, targets, job));
            model.curve = freedOnWorker(thresholdCurve(*model.matching));
            model.threshold = standardThreshold(*model.matching, *model.curve);
        } catch (const Error& error) {
            model.problem = error.problem();
        }
    }
}

/// The model's value in −1..1.
double centredValue(const ModelSet::Model& model, double value, ValueRange denseScale) {
    const Matching& matching = *model.matching;
    if (!matching.targets->hasClasses()) {
        return std::clamp(denseScale.toUnit(value), -1.0, 1.0);
    }
    const double reach = std::max(matching.highest - model.threshold, model.threshold - matching.lowest);
    return reach > 0 ? (value - model.threshold) / reach : value - model.threshold;
}

} // namespace

std::vector<Mistake> ModelSet::Model::mistakesIn(const QString& video) const {
    return matching ? droll::mistakesIn(*matching, video, threshold) : std::vector<Mistake>();
}

ModelSet::ModelSet(Document& document, QObject* parent) : QObject(parent), document_(document) {
    connect(&document, &Document::aboutToClose, this, &ModelSet::clear);
    // Every change of the study ends in a new analysis, or in the reason why there is none.
    connect(&document, &Document::analysisChanged, this, &ModelSet::refresh);
    refresh();
}

const ModelSet::Model* ModelSet::find(const QString& name, const QString& task) const {
    const auto found =
        std::ranges::find_if(models_, [&](const Model& model) { return model.name == name && model.task == task; });
    return found == models_.end() ? nullptr : &*found;
}

void ModelSet::setThreshold(const QString& name, const QString& task, double threshold) {
    const Model* found = find(name, task);
    if (found == nullptr || isMissing(found->threshold) || found->threshold == threshold) {
        return;
    }
    Model& model = models_[found - models_.data()];
    std::erase_if(chosenThresholds_, [&](const auto& chosen) { return chosen.first == model; });
    if (isMissing(threshold)) {
        model.threshold = standardThreshold(*model.matching, *model.curve);
    } else {
        model.threshold = threshold;
        chosenThresholds_.emplace_back(model, threshold);
    }
    emit thresholdChanged(name, task);
}

void ModelSet::setRulings(Rulings rulings) {
    if (std::exchange(rulings_, rulings) != rulings) {
        refresh();
    }
}

std::optional<Point> ModelSet::pointAt(const QString& name, const QString& video, Time time) const {
    Point point = missingPoint;
    for (const Model& model : models_) {
        if (model.name != name || !model.matching) {
            continue;
        }
        const Targets& targets = *model.matching->targets;
        const double value = model.matching->valueAt(video, time);
        if (targets.kind != Targets::Kind::Humor) {
            point[targets.dimension] = centredValue(model, value, analysis_->gold.exportScale());
        } else if (value < model.threshold) {
            return std::nullopt;
        }
    }
    return isMissing(point[0]) || isMissing(point[1]) ? std::nullopt : std::optional(point);
}

void ModelSet::clear() {
    worker_.abandon();
    namesByColour_.clear();
    chosenThresholds_.clear();
    adopt({}, nullptr);
}

void ModelSet::refresh() {
    if (!document_.study()) {
        return;
    }
    worker_.runInstead(
        [this, path = document_.path(), analysis = document_.labels(), earlier = models_,
         rulings = rulings_](const Job& job) -> Worker::Delivery {
            Models models = readModels(path, earlier, job);
            if (analysis) {
                matchModels(models, analysis->gold, rulings, job);
            }
            return [this, models, analysis] { adopt(models, analysis); };
        },
        [this](const Problem& problem) {
            adopt({}, nullptr);
            emit document_.failed(problem);
        });
}

void ModelSet::adopt(std::vector<Model> models, std::shared_ptr<const Analysis> analysis) {
    models_ = std::move(models);
    analysis_ = std::move(analysis);
    for (Model& model : models_) {
        if (!namesByColour_.contains(model.name)) {
            namesByColour_.append(model.name);
        }
        model.colour = static_cast<int>(namesByColour_.indexOf(model.name));
        for (const auto& [stored, threshold] : chosenThresholds_) {
            if (stored == model && !isMissing(model.threshold)) {
                model.threshold = threshold;
            }
        }
    }
    emit changed();
}

} // namespace droll
