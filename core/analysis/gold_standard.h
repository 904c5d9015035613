#pragma once

#include "core/analysis/vote.h"
#include "core/model/error.h"

namespace droll {

/// A gold standard, with everything that it was made from.
struct GoldStandard {
    struct Weights {
        QString name;                    ///< A subject for `passau`, a video for `continuous`.
        std::vector<Series> byDimension; ///< Each in the order of the panel's raters.
    };
    struct Vote {
        std::vector<std::size_t> voters;     ///< Indices of the panel's raters.
        std::vector<Window> windows;         ///< As the raters have it.
        std::map<std::size_t, Window> ruled; ///< By index, the windows as the researcher has ruled them.

        [[nodiscard]] const Window& afterRulings(std::size_t index) const;
    };

    /// What `aligned` has learned about one rater of sparse ratings; missing where there was nothing to learn from.
    struct Rates {
        double hits = missing;        ///< The share of humorous moments that the rater reacts to.
        double falseAlarms = missing; ///< Reactions to nothing, per minute.
    };

    Scheme scheme;
    Recipe recipe;
    bool simulated = false;
    QString snapshot; ///< The name under which it was frozen; empty if it was just computed.
    Panel panel;
    std::vector<Weights> weights;
    std::vector<Series> fused;     ///< By dimension, over the panel's columns.
    std::vector<Vote> votes;       ///< In the order of the panel's videos. Empty if the recipe has no vote.
    std::vector<Rates> rates;      ///< In the order of the panel's raters. Empty unless the recipe aligns and votes.
    double momentLength = missing; ///< Seconds: the mean length of a humorous moment, learned along with the rates.
    Warnings warnings;

    /// "humor", or "presence" where a dimension has that name.
    [[nodiscard]] QString presenceName() const;
    /// The scale of exported values: the study's own, unless the recipe has rescaled each rater.
    [[nodiscard]] ValueRange exportScale() const { return recipe.keepsScale() ? scheme.scale : ValueRange(); }
    [[nodiscard]] Point fusedAt(std::size_t column) const;
    [[nodiscard]] bool hasRulings() const;
};

/// Throws Error where buildPanel does.
[[nodiscard]] GoldStandard computeGoldStandard(const Study& study, const Recipe& recipe, const Job& job = {});

/// How many rows a gold standard has, and of what kind: windows if it has a vote, else frames.
struct GoldSummary {
    std::size_t rows = 0;
    std::size_t unknown = 0;
    std::array<std::size_t, 5> byStyle{}; ///< In the order of Style. Of windows, only the humorous ones.

    [[nodiscard]] std::size_t styled() const;
};

/// Of one subject, or of all if the name is empty.
[[nodiscard]] GoldSummary summarise(const GoldStandard& gold, const QString& subject = {});

} // namespace droll
