#include "core/analysis/vote.h"

#include <algorithm>
#include <numeric>

namespace droll {
namespace {

Window voteOn(Columns columns, const Panel& panel, const std::vector<std::size_t>& voters, int needed,
              const std::vector<Series>& fused) {
    Window window;
    window.columns = columns;
    int absent = 0;
    for (const std::size_t voter : voters) {
        bool moved = false;
        bool rated = false;
        for (const Label label : Labels(panel.presence[voter]).subspan(columns.first, columns.count)) {
            moved |= label == 1;
            rated |= label != missingLabel;
        }
        window.votes += static_cast<int>(moved);
        absent += static_cast<int>(!rated);
    }
    if (window.votes >= needed) {
        window.humor = 1;
        for (std::size_t d = 0; d < fused.size(); ++d) {
            window.value[d] = windowMean(fused[d], columns);
        }
    } else if (window.votes + absent < needed) {
        window.humor = 0;
        std::fill_n(window.value.begin(), fused.size(), 0.0);
    }
    return window;
}

} // namespace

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

std::vector<Window> voteOnWindows(const Panel& panel, const Panel::Video& video, const std::vector<std::size_t>& voters,
                                  const std::vector<Series>& fused, const Recipe& recipe, FrameRate rate) {
    const std::size_t length = rate.framesIn(recipe.windowLength);
    const std::size_t step = rate.framesIn(recipe.windowStep);
    const int needed = votesNeeded(voters.size(), recipe);
    std::vector<Window> windows;
    windows.reserve(video.columns.count / step + video.clips.size());
    for (const Panel::Clip& clip : video.clips) {
        for (std::size_t offset = 0; offset < clip.columns.count; offset += step) {
            const Columns columns{clip.columns.first + offset, std::min(length, clip.columns.count - offset)};
            Window& window = windows.emplace_back(voteOn(columns, panel, voters, needed, fused));
            window.time = {rate.startOf(clip.firstFrame + offset),
                           rate.startOf(clip.firstFrame + offset + columns.count)};
        }
    }
    return windows;
}

} // namespace droll
