#pragma once

#include "core/analysis/agreement.h"
#include "core/analysis/bootstrap.h"

// The coefficients of agreement with their bootstrap intervals. Columns are always a run of whole videos.
namespace droll {

struct Estimate {
    Statistic value;
    Interval interval = {};
};
using Estimates = std::vector<Estimate>;

/// The units of some columns with their draws, made once for all coefficients there.
struct Resampling {
    Columns columns;
    BootstrapUnits units;
    Bootstrap bootstrap;

    Resampling(const GoldStandard& gold, Columns columns);

    /// A sentence on how intervals are made here, or why there are none.
    [[nodiscard]] QString description() const;
};

/// In the order of Agreement::alphas. `without` leaves out that rater of the panel.
[[nodiscard]] Estimates estimateAlphas(const GoldStandard& gold, const Resampling& resampling,
                                       std::optional<std::size_t> without = {});

/// Alphas of two raters at a time, of the kind in Agreement::raterAlphas.
struct PairEstimates {
    Estimates raters;             ///< Each one's mean with the others.
    std::vector<Estimates> pairs; ///< By rater and rater.
};
[[nodiscard]] PairEstimates estimatePairs(const GoldStandard& gold, const Resampling& resampling);
/// The same as PairEstimates::raters, and quicker.
[[nodiscard]] Estimates estimateRaterAlphas(const GoldStandard& gold, const Resampling& resampling);

/// For one dimension of one video, in the order of denseCoefficients().
[[nodiscard]] Estimates estimateDense(const GoldStandard& gold, const Agreement::Dense& dense, std::size_t dimension,
                                      const Resampling& video);

/// The interval of a mean over videos, in the order of the panel's. If the study's units are videos, their values are
/// resampled; else the videos' own intervals are combined as independent errors.
[[nodiscard]] Interval intervalOfMean(const Estimates& videos, const Resampling& study);

} // namespace droll
