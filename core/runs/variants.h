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

/// A second stage of HMF-MD.
struct HmfVoter {
    QString name;  ///< As in its paper.
    Indices plain; ///< The modalities whose first stage has no Transformer layer, which the name has in small letters.
};

/// The paper's three for audio, text and video, and its first for two modalities. None where there is no second
/// stage, as with one modality.
[[nodiscard]] std::vector<HmfVoter> hmfVoters(const RunSettings& settings);

/// In the order of RunResult::variants.
[[nodiscard]] std::vector<ModelVariant> variantsOf(const RunSettings& settings);

/// One value for each of `windows`, which are whole subjects and are what `outputs` were computed for.
[[nodiscard]] Series combineOutputs(const RunSettings& settings, const ModelVariant& variant,
                                    const FittedModel& members, const ModelOutputs& outputs, const Dataset& dataset,
                                    const Indices& windows);

} // namespace droll
