#pragma once

#include "core/analysis/panel.h"

namespace droll {

/// One row of a gold standard of sparse ratings.
struct Window {
    TimeRange time;
    Columns columns;
    /// 1 with enough votes; 0 if even the voters with no data here could not make up the number; else missingLabel.
    /// Under `aligned` the probability decides.
    Label humor = missingLabel;
    int votes = 0;
    int absent = 0;               ///< The voters who rated none of it.
    Point value = missingPoint;   ///< The mean of the fused frames; 0 where humor is 0.
    double probability = missing; ///< That there is humor in it. Missing unless the recipe aligns and someone rated.

    /// Sets `humor`, and `value` to go with it. `fused` has a series per dimension over the panel's columns.
    void decide(bool humorous, const std::vector<Series>& fused);
    [[nodiscard]] std::optional<Style> style() const {
        return humor == 1 ? std::optional(styleOf(value)) : std::nullopt;
    }
};

/// The mean of the fused frames that are not missing. Under 1e-6 it is 0, so that what is left where opposite ratings
/// cancel chooses no style.
[[nodiscard]] double windowMean(Signal fused, Columns columns);

/// The voters of one video, as rising indices: those who rated enough of it, less the least agreeing.
[[nodiscard]] std::vector<std::size_t> chooseVoters(const std::vector<Labels>& presence, const Recipe& recipe);

[[nodiscard]] int votesNeeded(std::size_t voters, const Recipe& recipe);

/// 1 if the rater moved in any of the columns, missingLabel if they rated none, else 0.
[[nodiscard]] inline Label presenceOver(Labels presence, Columns columns) {
    bool moved = false;
    bool rated = false;
    for (const Label label : presence.subspan(columns.first, columns.count)) {
        moved |= label == 1;
        rated |= label != missingLabel;
    }
    return rated ? static_cast<Label>(moved) : missingLabel;
}

/// The windows of one video, by start, with their votes and undecided.
[[nodiscard]] std::vector<Window> countVotes(const Panel& panel, const Panel::Video& video,
                                             const std::vector<std::size_t>& voters, const Recipe& recipe,
                                             FrameRate rate);

/// The same, decided by `passau`'s vote.
[[nodiscard]] std::vector<Window> voteOnWindows(const Panel& panel, const Panel::Video& video,
                                                const std::vector<std::size_t>& voters,
                                                const std::vector<Series>& fused, const Recipe& recipe, FrameRate rate);

} // namespace droll
