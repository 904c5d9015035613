#pragma once

#include "core/analysis/activity.h"
#include "core/analysis/faults.h"
#include "core/analysis/intervals.h"

namespace droll {

/// Where and why the raters differ, with an interval on every coefficient. Subjects, videos and raters are in the
/// panel's order, and alphas in that of Agreement::alphas.
struct Diagnostics {
    QString intervalMethod; ///< Resampling::description of the whole study.
    Estimates alphas;
    std::vector<Estimates> bySubject;
    std::vector<Estimates> byVideo;
    std::vector<Estimates> withoutRater;
    std::vector<Estimates> raterAlphas; ///< By subject, then rater.
    PairEstimates pairwise;             ///< Over the whole study.
    /// By dimension, then video and last their mean, then as in denseCoefficients(). Empty if the recipe has a vote.
    std::vector<std::vector<Estimates>> dense;
    std::vector<Activity> activity;
    Series lags; ///< Seconds; missing where the ratings do not show one.
    std::vector<Fault> faults;
};

/// `gold` was made from `study`, and `agreement` from `gold`.
[[nodiscard]] Diagnostics computeDiagnostics(const Study& study, const GoldStandard& gold, const Agreement& agreement,
                                             const Job& job = {});

} // namespace droll
