#pragma once

#include "core/text/train_text.h"

namespace droll {

/// How one model does with one group of linguistic features.
struct GroupScore {
    QString model; ///< "tree", "boosted" or "colbert".
    QString group; ///< "none", "emotions", "syntax", "semantics" or "all".
    TextScores scores;
};

/// LOLgorithm's Table I, and what each group adds to ColBERT: trained on one table and scored on the other.
/// Without a lexicon there is no group of emotions.
[[nodiscard]] std::vector<GroupScore> compareFeatureGroups(const TextTable& known, const TextTable& test,
                                                           TextTraining training, Warnings& warnings, const Job& job);

} // namespace droll
