#include "core/analysis/vote.h"

#include <algorithm>
#include <numeric>

namespace droll {

void Window::decide(bool humorous, const std::vector<Series>& fused) {
    humor = humorous ? 1 : 0;
    for (std::size_t d = 0; d < fused.size(); ++d) {
        value[d] = humorous ? windowMean(fused[d], columns) : 0;
    }
}

double windowMean(Signal fused, Columns columns) {
    const double mean = meanOfRated(fused.subspan(columns.first, columns.count));
    return std::abs(mean) < 1e-6 ? 0 : mean;
}

std::vector<std::size_t> chooseVoters(const std::vector<Labels>& presence, const Recipe& recipe) {
    Series covered;
    for (const Labels& rater : presence) {
        covered.push_back(static_cast<double>(std::ssize(rater) - std::ranges::count(rater, missingLabel)));
    }
    const double enough = recipe.panelCoverage * std::ranges::max(covered) - comparisonSlack;
    std::vector<std::size_t> members;
    std::vector<Labels> memberPresence;
    for (std::size_t rater = 0; rater < presence.size(); ++rater) {
        if (covered[rater] >= enough) {
            members.push_back(rater);
            memberPresence.push_back(presence[rater]);
        }
    }
    if (std::ssize(members) < recipe.smallestPanel || recipe.dropOneIn == 0) {
        return members;
    }

    // Alphas are rounded to nine places, so that a true tie is one, and goes against the later name.
    Series rank(presence.size());
    const Series alphas = raterAlphas(memberPresence);
    for (std::size_t i = 0; i < members.size(); ++i) {
        rank[members[i]] = isMissing(alphas[i]) ? -HUGE_VAL : std::rint(alphas[i] * 1e9);
    }
    std::ranges::stable_sort(members, std::greater(), [&](std::size_t rater) { return rank[rater]; });
    members.resize(std::max<std::size_t>(1, members.size() - members.size() / recipe.dropOneIn));
    std::ranges::sort(members);
    return members;
}

int votesNeeded(std::size_t voters, const Recipe& recipe) {
    const auto byShare = static_cast<int>(std::ceil(recipe.voteShare * static_cast<double>(voters) - comparisonSlack));
    return std::max(byShare, std::min(recipe.fewestVotes, static_cast<int>(voters)));
}

std::vector<Window> countVotes(const Panel& panel, const Panel::Video& video, const std::vector<std::size_t>& voters,
                               const Recipe& recipe, FrameRate rate) {
    const std::size_t length = rate.framesIn(recipe.windowLength);
    const std::size_t step = rate.framesIn(recipe.windowStep);
    std::vector<Window> windows;
    windows.reserve(video.columns.count / step + video.clips.size());
    for (const Panel::Clip& clip : video.clips) {
        for (std::size_t offset = 0; offset < clip.columns.count; offset += step) {
            const Columns columns{clip.columns.first + offset, std::min(length, clip.columns.count - offset)};
            Window& window = windows.emplace_back();
            window.columns = columns;
            for (const std::size_t voter : voters) {
                const Label presence = presenceOver(panel.presence[voter], columns);
                window.votes += static_cast<int>(presence == 1);
                window.absent += static_cast<int>(presence == missingLabel);
            }
            window.time = {rate.startOf(clip.firstFrame + offset),
                           rate.startOf(clip.firstFrame + offset + columns.count)};
        }
    }
    return windows;
}

std::vector<Window> voteOnWindows(const Panel& panel, const Panel::Video& video, const std::vector<std::size_t>& voters,
                                  const std::vector<Series>& fused, const Recipe& recipe, FrameRate rate) {
    const int needed = votesNeeded(voters.size(), recipe);
    std::vector<Window> windows = countVotes(panel, video, voters, recipe, rate);
    for (Window& window : windows) {
        if (window.votes >= needed || window.votes + window.absent < needed) {
            window.decide(window.votes >= needed, fused);
        }
    }
    return windows;
}

} // namespace droll
