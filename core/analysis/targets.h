#pragma once

#include "core/analysis/gold_standard.h"

namespace droll {

enum class Rulings : std::uint8_t { LeftOut, Applied };

/// What a model has to predict for one task: the windows of a gold standard, or its frames if it has no vote.
/// "Window" stands for both from here on.
struct Targets {
    enum class Kind : std::uint8_t {
        Humor, ///< The truth is 1 or 0.
        Sign,  ///< 1 for a positive and 0 for a negative value of a dimension, on humorous windows only.
        Dense, ///< The fused value of a dimension, on the scale of exports.
    };
    /// A video or a subject, whose windows are one run.
    struct Group {
        QString name;
        Columns windows;
    };

    QString task;
    Kind kind = Kind::Humor;
    std::size_t dimension = 0; ///< Unless the kind is Humor.
    Rulings rulings = Rulings::LeftOut;
    std::vector<Group> subjects; ///< In the panel's order.
    std::vector<Group> videos;   ///< By subject, then name.

    // By window. Within a video neither starts nor ends fall.
    std::vector<TimeRange> times;
    std::vector<Columns> columns; ///< Of the panel.
    Series truth;                 ///< Missing where there is nothing to predict.
    std::vector<Style> styles;    ///< Unclear unless the window is humorous.

    [[nodiscard]] bool hasClasses() const { return kind != Kind::Dense; }
    /// "AUC" or "CCC".
    [[nodiscard]] QString metricName() const { return hasClasses() ? "AUC" : "CCC"; }
    /// Empty for a video that is not in the gold standard.
    [[nodiscard]] Columns windowsOf(const QString& video) const;
};

/// What can be predicted, the usual task first: humor if the recipe has a vote, then the dimensions.
[[nodiscard]] QStringList tasksOf(const GoldStandard& gold);
/// The one of tasksOf that is meant, in any letter case; the first for an empty name. Throws Error if there is none.
[[nodiscard]] QString taskNamed(const GoldStandard& gold, const QString& name);

/// Throws Error where taskNamed does.
[[nodiscard]] Targets targetsOf(const GoldStandard& gold, const QString& task, Rulings rulings = Rulings::LeftOut);

} // namespace droll
