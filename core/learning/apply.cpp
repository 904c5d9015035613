#include "core/learning/apply.h"

#include "core/learning/whole_model.h"
#include "core/runs/variants.h"

namespace droll {

Series applyModel(const SavedModel& model, const Dataset& dataset, const Job& job, const QString& device) {
    model.requireFeatures(dataset.modalities, dataset.rate);
    if (dataset.hasClasses() != (model.settings.task != "perception")) {
        throw Error(Tr::tr("The model %1 does not predict %2.").arg(model.name, dataset.task),
                    Tr::tr("A model of traits applies to MuSe-Perception packages only, and no other model does."));
    }
    const ModelContext context{dataset, model.settings, torchDevice(device), job};
    // Late fusion standardises within a subject, so subjects are the parts that can go side by side.
    std::vector<Indices> bySubject(dataset.subjects.size());
    for (std::size_t window = 0; window < dataset.windows.size(); ++window) {
        bySubject[dataset.hasClasses() ? dataset.clips[dataset.windows[window].clip].subject : 0].push_back(window);
    }
    std::erase(bySubject, Indices());
    const ModelVariant whole = variantsOf(model.settings).front();
    const std::size_t targets = model.fitted.size();
    const std::size_t parts = bySubject.size() * targets;
    Series predictions(dataset.windows.size() * targets, missing);
    std::atomic<std::size_t> done = 0;
    WorkPool(0).each(parts, [&](std::size_t part) {
        const Indices& windows = bySubject[part / targets];
        const FittedModel& members = model.fitted[part % targets];
        const Series values =
            combineOutputs(model.settings, whole, members, modelOutputs(context, members, windows), dataset, windows);
        for (std::size_t index = 0; index < windows.size(); ++index) {
            predictions[windows[index] * targets + part % targets] = values[index];
        }
        job.progress(Tr::tr("Predicting"), static_cast<double>(++done) / static_cast<double>(parts));
    });
    return predictions;
}

} // namespace droll
