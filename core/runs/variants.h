#pragma once

#include "core/runs/folds.h"
#include "core/runs/job_files.h"

namespace droll {

/// One way to make a prediction of a model's outputs.
struct ModelVariant {
    QString name;
    QStringList features;
    Indices outputs;
};

/// HMF-MD's voters. As in its paper, a small letter is a first stage without the Transformer layer.
[[nodiscard]] QStringList hmfVoters();

/// In the order of RunResult::variants.
[[nodiscard]] std::vector<ModelVariant> variantsOf(const RunSettings& settings);

/// One value for each of `windows`, which are whole subjects and are what `outputs` were computed for.
[[nodiscard]] Series combineOutputs(const RunSettings& settings, const ModelVariant& variant,
                                    const FittedModel& members, const ModelOutputs& outputs, const Dataset& dataset,
                                    const Indices& windows);

} // namespace droll
