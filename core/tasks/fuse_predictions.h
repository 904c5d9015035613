#pragma once

#include "core/analysis/scores.h"
#include "core/storage/study_file.h"

namespace droll {

struct FusionRequest {
    QStringList models; ///< Names of stored predictions.
    QString task = {};  ///< Empty for the usual one.
    QString name = {};  ///< Empty for "A + B".
};

struct FusedPredictions {
    Predictions predictions;
    std::shared_ptr<const Targets> targets;
    std::vector<Series> weights = {}; ///< By subject of the targets, then model. They come from the other subjects.
    std::vector<Scores> scores = {};  ///< Without intervals: each model's, then the fusion's.
    Warnings warnings = {};
};

/// Late fusion of stored predictions, on the windows of `gold` and on the frames of videos that it lacks. It stores
/// nothing. Throws Error for fewer than two models, and for one that is not stored or has no scored window.
[[nodiscard]] FusedPredictions fusePredictions(const StudyFile& file, const Study& study, const GoldStandard& gold,
                                               const FusionRequest& request, const Job& job = {});

} // namespace droll
