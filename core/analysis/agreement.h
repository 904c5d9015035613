#pragma once

#include "core/analysis/gold_standard.h"
#include "core/analysis/icc.h"

namespace droll {

/// How far the raters of a gold standard agree, on their cleaned ratings.
struct Agreement {
    struct Alpha {
        QString name; ///< GoldStandard::presenceName, or a dimension.
        AlphaLevel level;
        Statistic value;
    };
    /// For one dimension of one video.
    struct Dense {
        Statistic alpha;
        Statistic concordance; ///< The mean over pairs, as is the next.
        Statistic pearson;
        Intraclass intraclass;
    };

    std::vector<Alpha> alphas; ///< Over the whole study.
    /// By the panel's subjects, then raters: the mean pairwise alpha. It is nominal on presence if the recipe has a
    /// vote, else interval and averaged over the dimensions.
    std::vector<Series> raterAlphas;
    /// By the panel's videos, then dimensions. Empty if the recipe has a vote.
    std::vector<std::vector<Dense>> dense;

    /// The mean over the videos where it is defined.
    [[nodiscard]] Statistic meanOverVideos(std::size_t dimension,
                                           const std::function<Statistic(const Dense&)>& pick) const;
};

/// The coefficients of Agreement::Dense, in the order in which every table shows them.
struct DenseCoefficient {
    QString key; ///< As in JSON and in table headers.
    std::function<Statistic(const Agreement::Dense&)> pick;
};
[[nodiscard]] std::vector<DenseCoefficient> denseCoefficients();

[[nodiscard]] Agreement computeAgreement(const GoldStandard& gold, const Job& job = {});

} // namespace droll
