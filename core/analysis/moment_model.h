#pragma once

#include "core/analysis/reactions.h"
#include "core/model/job.h"

// The model of sparse ratings that `aligned` fits. Humorous moments come at random. Each has a start, a length, a sign
// per dimension, and is subtle, plain or obvious. A rater notices a whole moment or misses it, at a rate of their own,
// as in Dawid and Skene (1979), and also reacts to nothing now and then. Which reactions belong to one moment is
// hidden.
namespace droll {

/// Subtle, plain, obvious; equally common.
inline constexpr std::size_t salienceLevels = 3;
using BySalience = std::array<double, salienceLevels>;

/// One video's reactions, with the lags taken out.
struct VideoReactions {
    struct Rater {
        std::size_t index; ///< In the panel.
        double seconds;    ///< How much of the clips they rated.
    };
    struct Entry : Reaction {
        std::size_t rater; ///< Among this video's.
        double logLength;
    };

    double seconds = 0; ///< Of its clips.
    std::vector<Rater> raters;
    std::vector<Entry> entries; ///< By start.
    /// By entry, then rater: whether they were rating at its start and not already in an earlier reaction.
    std::vector<std::uint8_t> free;

    [[nodiscard]] bool isFree(std::size_t entry, std::size_t rater) const {
        return free[entry * raters.size() + rater] != 0;
    }
};

struct Normal {
    double mean = 0;
    double variance = 1;
};

/// Everything in it is learned from the ratings. Times are seconds, and lengths their logarithms.
struct MomentModel {
    struct Rater {
        double keenness = 0;    ///< The log odds of noticing a plain moment.
        double falseAlarms = 0; ///< Per second.
    };

    std::vector<Rater> raters;
    double momentRate = 0;     ///< Per second.
    double salienceStep = 0;   ///< In log odds, from one level to the next.
    double startVariance = 0;  ///< Of a reaction's start around the moment's.
    double lengthVariance = 0; ///< Of a reaction's length around the moment's.
    double strayLengths = 0;   ///< The share of reactions to a moment whose length says nothing about it.
    double signsRight = 0;     ///< The share of reactions' signs that are the moment's.
    Normal momentLength;
    Normal falseAlarmLength;
    Point positiveShare{}; ///< Of all reactions' signs, by dimension.

    [[nodiscard]] BySalience hitRates(std::size_t rater) const;
};

/// One way to explain some reactions as a moment. Those that share a reaction rule each other out, so their
/// probabilities add up.
struct Moment {
    double probability = 0;
    Normal start;
    Normal end;
};

struct MomentFit {
    MomentModel model;
    std::vector<std::vector<Moment>> moments; ///< By video.
};

/// Fits the model by expectation-maximisation. `raters` is the size of the panel. There must be a reaction.
[[nodiscard]] MomentFit fitMoments(const std::vector<VideoReactions>& videos, std::size_t raters, const Job& job);

} // namespace droll
