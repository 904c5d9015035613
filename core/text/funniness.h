#pragma once

#include "core/text/boosted_trees.h"
#include "core/text/text_reader.h"
#include "core/text/text_table.h"

namespace droll {

/// How funny a humorous text is, after Nanda et al. (2021). A ridge regression predicts the rating and the shares of
/// the votes from the n-grams; XGBoost corrects that rating from those predictions and the embedding.
struct FunninessModel {
    /// With fewer rated texts, none is trained.
    static constexpr std::size_t fewestTexts = 20;

    NgramModel ridge;
    BoostedTrees trees;
    double lowest = 0; ///< Of the ratings that it saw. No prediction lies outside.
    double highest = 0;

    /// On these labelled rows, of which some are rated.
    [[nodiscard]] static FunninessModel fit(const TextInputs& inputs, const TextLabels& labels, const Indices& rows,
                                            WorkPool& pool, const Job& job);
    [[nodiscard]] Series predict(const TextInputs& inputs, const Indices& rows) const;
};

/// The humorous ones that have a rating.
[[nodiscard]] Indices ratedAmong(const Indices& rows, const TextLabels& labels);

/// What XGBoost learns from, for each rated row in turn: the rating and the vote shares as predicted by ridges that
/// never saw that text, then the embedding. True votes are never among them, since they give the rating away.
[[nodiscard]] FeatureMatrix funninessInputs(const TextInputs& inputs, const TextLabels& labels, const Indices& rows,
                                            WorkPool& pool);

} // namespace droll
