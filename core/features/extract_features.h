#pragma once

#include "core/datasets/feature_catalogue.h"
#include "core/features/study_media.h"

namespace droll {

/// What became of one set.
struct ExtractedSet {
    FeatureKind kind; ///< Only its name, if its model could not be opened.
    QStringList extracted = {};
    QStringList cached = {};
    QStringList failed = {};
    std::optional<Problem> problem = {}; ///< What is wrong with the model, or else with the first video that failed.
    bool modelFailed = false;

    [[nodiscard]] bool hasVideos() const { return !extracted.isEmpty() || !cached.isEmpty(); }
};

struct ExtractedFeatures {
    std::vector<ExtractedSet> sets; ///< In the order of the recipes.
    Warnings warnings;              ///< Each failure once, and the videos that gave no values.
};

/// Brings these videos up to date in these sets, on all cores. A video or a model that fails does not stop the others.
/// What is finished when it is cancelled or killed is kept. `device` is where models run, as LibTorch names it.
[[nodiscard]] ExtractedFeatures extractFeatures(const FeatureStudy& study, const std::vector<FeatureRecipe>& recipes,
                                                const std::vector<const Video*>& videos, const Job& job = {},
                                                const QString& device = "cpu");

} // namespace droll
