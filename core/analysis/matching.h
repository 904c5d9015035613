#pragma once

#include "core/analysis/targets.h"
#include "core/model/predictions.h"

namespace droll {

/// One model's predictions, brought to the windows of a gold standard.
struct Matching {
    enum class Rule : std::uint8_t {
        /// Most rows have the start and end of a window, to a millisecond. Each counts for that window alone: windows
        /// overlap, so averaging would smooth the predictions and inflate AUC.
        Window,
        /// A window takes the overlap-weighted mean of the rows in it, if they cover half of it between them.
        Overlap,
    };

    std::shared_ptr<const Targets> targets; ///< Never null.
    Rule rule = Rule::Window;
    Series values;            ///< By window; missing where the model says nothing.
    std::size_t scorable = 0; ///< The windows with a truth.
    std::size_t scored = 0;   ///< Those of them with a prediction.
    double lowest = missing;  ///< Of the values.
    double highest = missing;

    [[nodiscard]] bool isScored(std::size_t window) const {
        return !isMissing(values[window]) && !isMissing(targets->truth[window]);
    }
    [[nodiscard]] double share() const {
        return scorable == 0 ? 0 : static_cast<double>(scored) / static_cast<double>(scorable);
    }
    /// The value of the window that covers the time and is centred nearest to it; missing if there is none.
    [[nodiscard]] double valueAt(const QString& video, Time time) const;

    /// A sentence on how many windows were scored.
    [[nodiscard]] QString coverageText() const;
    /// A sentence on the rule that applied.
    [[nodiscard]] QString ruleText() const;
};

/// Rows of videos that are not in the gold standard have no say in the choice of the rule.
[[nodiscard]] Matching matchPredictions(const Predictions& predictions, std::shared_ptr<const Targets> targets,
                                        const Job& job = {});

} // namespace droll
