#pragma once

#include "core/analysis/scores.h"

// What a person scores at the models' task: each rater is taken for a model, and held against the gold standard that
// the same recipe makes of the other raters. Rulings never enter.
namespace droll {

struct RaterAsModel {
    QString rater;
    /// The windows are those of the whole panel, and the truth is the others'. The value is the rater's mean over the
    /// window: for humor, of the stick's distance from the centre.
    Matching matching;
};

/// `gold` was computed from `study`, and the targets from `gold`. It computes a gold standard for each rater, so keep
/// the result while those stay the same. Empty if there is only one rater.
[[nodiscard]] std::vector<RaterAsModel> ratersAsModels(const Study& study, const GoldStandard& gold,
                                                       const Targets& targets, const Job& job = {});

/// Without intervals.
struct HumanMark {
    struct Rater {
        QString name;
        Scores scores;
    };

    std::vector<Rater> raters;
    Scores average; ///< Values only: means over the raters who have a score there.
};

/// On the windows that `model` covers, so that the two can be compared.
[[nodiscard]] HumanMark humanMark(const GoldStandard& gold, std::span<const RaterAsModel> raters, const Matching& model,
                                  const Job& job = {});

} // namespace droll
