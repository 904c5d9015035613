#pragma once

#include "core/analysis/statistic.h"

#include <array>

namespace droll {

/// Intraclass correlations, named as by McGraw and Wong (1996): one-way, absolute agreement and consistency, for one
/// rater and for the mean of all k.
inline constexpr std::array iccNames{"ICC(1,1)", "ICC(A,1)", "ICC(C,1)", "ICC(1,k)", "ICC(A,k)", "ICC(C,k)"};

struct Intraclass {
    std::array<Statistic, iccNames.size()> coefficients;
    /// The rWG of James, Demaree and Wolf (1984): 1 less the raters' variance over that of a uniform guess in −1..1.
    Statistic withinGroup;
    std::size_t frames = 0; ///< How many entered.
};

/// Over the frames that everyone rated, as in DARMA. Raters who rated nothing do not count.
[[nodiscard]] Intraclass intraclassCorrelations(const Signals& ratings);

} // namespace droll
