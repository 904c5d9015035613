#pragma once

#include "core/analysis/bootstrap.h"
#include "core/analysis/matching.h"

namespace droll {

/// An AUC, a CCC for dense targets, or a difference of two.
struct Score {
    double value = missing;
    Interval interval = {};
    QString reason = {}; ///< Why the value is missing; else empty.
    std::size_t windows = 0;
    std::size_t positives = 0; ///< 0 for dense targets.

    /// "0.812 (0.790 to 0.833)", or as much of it as there is.
    [[nodiscard]] QString text() const;
};

struct Scores {
    std::vector<Score> subjects; ///< In the order of the targets' subjects.
    /// Over the subjects that have a score. Its interval is for these subjects, not for new ones.
    Score mean;
    Score pooled; ///< Over all windows at once.

    /// As tables list them: the subjects, then the mean, then the pooled score.
    [[nodiscard]] std::size_t rows() const { return subjects.size() + 2; }
    [[nodiscard]] const Score& row(std::size_t index) const {
        return index < subjects.size() ? subjects[index] : index == subjects.size() ? mean : pooled;
    }
};

/// The names of Scores::row.
[[nodiscard]] QStringList scoreRowNames(const Targets& targets);

/// Scores on the windows that have both a truth and a value. `gold` is what the targets were made from.
/// With no draws there are no intervals.
[[nodiscard]] Scores scoreModel(const GoldStandard& gold, const Matching& matching,
                                std::size_t draws = Bootstrap::usualDraws, const Job& job = {});

/// The values, made missing wherever the others are.
[[nodiscard]] Series whereBothAre(Series values, const Series& others);

/// Two models on the windows that both cover.
struct ModelComparison {
    Scores first;      ///< Without intervals.
    Scores second;     ///< Without intervals.
    Scores difference; ///< First minus second. Both see the same draws, so what they share cancels.
};

/// Both were matched to the same windows.
[[nodiscard]] ModelComparison compareModels(const GoldStandard& gold, const Matching& first, const Matching& second,
                                            std::size_t draws = Bootstrap::usualDraws, const Job& job = {});

} // namespace droll
