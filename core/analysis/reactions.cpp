#include "core/analysis/reactions.h"

#include "core/analysis/cleaning.h"

namespace droll {
namespace {

/// The frames of one take, with 0 for a missing value and for a dimension that the scheme lacks.
struct Stick {
    std::array<Series, mostDimensions> axes;

    [[nodiscard]] Point at(std::size_t frame) const {
        const auto orZero = [](double value) { return isMissing(value) ? 0 : value; };
        return {orZero(axes[0][frame]), axes[1].empty() ? 0 : orZero(axes[1][frame])};
    }
    [[nodiscard]] double size(std::size_t frame) const {
        const Point point = at(frame);
        return std::max(std::abs(point[0]), std::abs(point[1]));
    }
};

Reaction reactionIn(const Stick& stick, std::size_t first, std::size_t last, double threshold, FrameRate rate) {
    // A frame is a mean over time, so next to a full frame its size tells how much of it the push covered.
    const auto covered = [&](std::size_t edge, std::size_t inner) {
        return first == last ? 0.75 : std::min(1.0, stick.size(edge) / stick.size(inner));
    };
    Reaction reaction{(static_cast<double>(first + 1) - covered(first, first + 1)) / rate.hertz(),
                      (static_cast<double>(last) + covered(last, last - 1)) / rate.hertz()};
    for (std::size_t d = 0; d < mostDimensions; ++d) {
        double furthest = 0;
        for (std::size_t frame = first; frame <= last; ++frame) {
            const double value = stick.at(frame)[d];
            furthest = std::abs(value) > std::abs(furthest) ? value : furthest;
        }
        reaction.signs[d] = std::abs(furthest) >= threshold ? signLabel(furthest) : Label{0};
    }
    return reaction;
}

} // namespace

std::vector<Reaction> findReactions(const Take& take, const Scheme& scheme, const Recipe& recipe) {
    Stick stick;
    for (std::size_t d = 0; d < scheme.dimensions.size(); ++d) {
        stick.axes[d] = cleanedTake(*take.frames, d, recipe, scheme.rate);
    }
    const double threshold = std::max(recipe.threshold - comparisonSlack, comparisonSlack);
    const std::size_t frames = take.frames->size();
    std::vector<Reaction> reactions;
    for (std::size_t frame = 0; frame < frames; ++frame) {
        if (stick.size(frame) < threshold) {
            continue;
        }
        const std::size_t first = frame;
        Point heading = stick.at(first);
        for (; frame + 1 < frames && stick.size(frame + 1) >= threshold; ++frame) {
            const Point next = stick.at(frame + 1);
            if (heading[0] * next[0] + heading[1] * next[1] < 0) {
                break;
            }
            heading = {heading[0] + next[0], heading[1] + next[1]};
        }
        reactions.push_back(reactionIn(stick, first, frame, threshold, scheme.rate));
    }
    return reactions;
}

} // namespace droll
