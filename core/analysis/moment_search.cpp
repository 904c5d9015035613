#include "core/analysis/moment_search.h"

#include <numbers>

namespace droll {
namespace {

constexpr std::size_t beamWidth = 4;
/// A run this much less likely than the best one from the same reaction is given up.
constexpr double beamShare = 0.02;
/// A reaction joins a run only within this many SD of where the run expects it.
constexpr double furthestStart = 4;
constexpr double leastProbability = 1e-5;
constexpr std::size_t noRun = SIZE_MAX;

double densityAt(double value, Normal normal) {
    const double distance = value - normal.mean;
    return std::exp(-distance * distance / (2 * normal.variance)) / std::sqrt(2 * std::numbers::pi * normal.variance);
}

double logOfSum(double a, double b) {
    constexpr double negligible = 20;
    const double gap = std::abs(a - b);
    return std::max(a, b) + (gap < negligible ? std::log(1 + std::exp(-gap)) : 0);
}

/// Reactions that may be one moment, with what they say about it. It is its parent and one more reaction.
struct Run {
    std::size_t parent = noRun;
    std::size_t first = 0;
    std::size_t last = 0;
    double logRatio = 0; ///< Its likelihood over that of all its reactions being false alarms.
    Sums starts;         ///< Counted from the first's.
    Sums lengths;        ///< Each weighted by the probability that it is no stray.
    Normal length;
    BySalience salience{};
    Point positive{}; ///< By dimension, the probability that the moment's sign is +.
    std::array<std::array<int, 2>, mostDimensions> signs{}; ///< How many are − and +.
};

class MomentSearch {
public:
    MomentSearch(const VideoReactions& video, const MomentModel& model) : video_(video), model_(model) {
        for (const VideoReactions::Rater& rater : video.raters) {
            hitRates_.push_back(model.hitRates(rater.index));
        }
        for (const VideoReactions::Entry& entry : video.entries) {
            // The floor keeps a reaction of a freak length from being anything but a stray.
            strayDensities_.push_back(densityAt(entry.logLength, model.falseAlarmLength) + 1e-6);
        }
        runs_.reserve(4 * video.entries.size());
        for (std::size_t first = 0; first < video.entries.size(); ++first) {
            findRunsFrom(first);
        }
    }

    [[nodiscard]] ExpectedMoments explanation() const {
        ExpectedMoments result;
        MomentTally& tally = result.tally;
        tally.raters.resize(video_.raters.size());
        const Series probabilities = runProbabilities();
        Series within = probabilities; // Of a run or one that grew from it.
        Series inMoment(video_.entries.size(), 0.0);
        std::vector<BySalience> begunAt(video_.entries.size());
        for (std::size_t index = runs_.size(); index-- > 0;) {
            const Run& run = runs_[index];
            inMoment[run.last] += within[index];
            if (run.parent != noRun) {
                within[run.parent] += within[index];
            }
            if (const std::size_t rater = video_.entries[run.last].rater; !video_.isFree(run.first, rater)) {
                addChances(tally.raters[rater], run.salience, within[index]);
            }
            if (const double probability = probabilities[index]; probability > leastProbability) {
                result.moments.push_back(momentOf(run, probability));
                addRun(tally, run, probability);
                for (std::size_t level = 0; level < salienceLevels; ++level) {
                    begunAt[run.first][level] += probability * run.salience[level];
                }
            }
        }
        for (std::size_t index = 0; index < video_.entries.size(); ++index) {
            const VideoReactions::Entry& entry = video_.entries[index];
            const double falseAlarm = std::max(0.0, 1 - inMoment[index]);
            tally.raters[entry.rater].hits += inMoment[index];
            tally.raters[entry.rater].falseAlarms.sum += falseAlarm;
            tally.falseAlarmLength.add(entry.logLength, falseAlarm);
            for (std::size_t rater = 0; rater < video_.raters.size(); ++rater) {
                addChances(tally.raters[rater], begunAt[index], video_.isFree(index, rater) ? 1 : 0);
            }
        }
        addExposure(tally);
        return result;
    }

private:
    static void addChances(MomentTally::Rater& rater, const BySalience& moments, double weight) {
        for (std::size_t level = 0; level < salienceLevels; ++level) {
            rater.chances[level] += weight * moments[level];
        }
    }

    /// Scales the shares to sum 1, and returns what they summed to.
    static double normalise(BySalience& shares) {
        const double sum = shares[0] + shares[1] + shares[2];
        for (double& share : shares) {
            share /= sum;
        }
        return sum;
    }

    /// A moment at the reaction's start that everyone who was free has missed, so far.
    [[nodiscard]] Run emptyRun(std::size_t first) const {
        constexpr double nearUnderflow = 1e-200;
        Run run;
        run.first = first;
        run.length = model_.momentLength;
        run.salience.fill(model_.momentRate / salienceLevels);
        for (std::size_t rater = 0; rater < hitRates_.size(); ++rater) {
            for (std::size_t level = 0; level < salienceLevels && video_.isFree(first, rater); ++level) {
                run.salience[level] *= 1 - hitRates_[rater][level];
            }
            run.logRatio += run.salience[0] < nearUnderflow ? std::log(normalise(run.salience)) : 0;
        }
        run.logRatio += std::log(normalise(run.salience));
        for (std::size_t d = 0; d < mostDimensions; ++d) {
            const double share = (model_.positiveShare[d] - (1 - model_.signsRight)) / (2 * model_.signsRight - 1);
            run.positive[d] = std::clamp(share, 0.02, 0.98);
        }
        return run;
    }

    // Each of the next four takes in one aspect of a reaction, and returns how much likelier that is in this moment
    // than in a false alarm.

    double takeRater(Run& run, std::size_t rater) const {
        const bool countedAsMiss = video_.isFree(run.first, rater);
        for (std::size_t level = 0; level < salienceLevels; ++level) {
            const double hit = hitRates_[rater][level];
            run.salience[level] *= countedAsMiss ? hit / (1 - hit) : hit;
        }
        return normalise(run.salience) / model_.raters[video_.raters[rater].index].falseAlarms;
    }

    [[nodiscard]] Normal nextStart(const Run& run) const {
        return {run.starts.values / run.starts.weight, model_.startVariance * (1 + 1 / run.starts.weight)};
    }

    double takeStart(Run& run, double start) const {
        const double ratio = run.starts.weight > 0 ? densityAt(start, nextStart(run)) : 1;
        run.starts.add(start, 1);
        return ratio;
    }

    double takeLength(Run& run, std::size_t entry) const {
        const double length = video_.entries[entry].logLength;
        const double fitting = (1 - model_.strayLengths) *
                               densityAt(length, {run.length.mean, run.length.variance + model_.lengthVariance}) /
                               strayDensities_[entry];
        const double weight = fitting / (fitting + model_.strayLengths);
        const double gain = weight * run.length.variance / (weight * run.length.variance + model_.lengthVariance);
        run.length = {run.length.mean + gain * (length - run.length.mean), (1 - gain) * run.length.variance};
        run.lengths.add(length, weight);
        return fitting + model_.strayLengths;
    }

    double takeSigns(Run& run, const Reaction& reaction) const {
        double ratio = 1;
        for (std::size_t d = 0; d < mostDimensions; ++d) {
            if (reaction.signs[d] != 0) {
                const bool positive = reaction.signs[d] > 0;
                const double ifPositive = positive ? model_.signsRight : 1 - model_.signsRight;
                const double likelihood = run.positive[d] * ifPositive + (1 - run.positive[d]) * (1 - ifPositive);
                run.positive[d] *= ifPositive / likelihood;
                ++run.signs[d][positive ? 1 : 0];
                ratio *= likelihood / (positive ? model_.positiveShare[d] : 1 - model_.positiveShare[d]);
            }
        }
        return ratio;
    }

    [[nodiscard]] Run extended(Run run, std::size_t parent, std::size_t index) const {
        const VideoReactions::Entry& entry = video_.entries[index];
        run.parent = parent;
        run.last = index;
        run.logRatio += std::log(takeRater(run, entry.rater) * takeLength(run, index) * takeSigns(run, entry) *
                                 takeStart(run, entry.start - video_.entries[run.first].start));
        return run;
    }

    [[nodiscard]] bool hasRater(std::size_t run, std::size_t rater) const {
        while (run != noRun && video_.entries[runs_[run].last].rater != rater) {
            run = runs_[run].parent;
        }
        return run != noRun;
    }

    void findRunsFrom(std::size_t first) {
        beam_.assign(1, runs_.size());
        runs_.push_back(extended(emptyRun(first), noRun, first));
        const auto logRatioOf = [&](std::size_t run) { return runs_[run].logRatio; };
        for (std::size_t next = first + 1; next < video_.entries.size(); ++next) {
            const double start = video_.entries[next].start - video_.entries[first].start;
            const std::size_t older = beam_.size();
            const double least = logRatioOf(beam_[0]) + std::log(beamShare);
            bool inReach = false;
            for (std::size_t place = 0; place < older; ++place) {
                const std::size_t parent = beam_[place];
                const Normal expected = nextStart(runs_[parent]);
                const double distance = start - expected.mean;
                if (distance * distance > furthestStart * furthestStart * expected.variance) {
                    continue;
                }
                inReach = true;
                if (hasRater(parent, video_.entries[next].rater)) {
                    continue;
                }
                if (const Run run = extended(runs_[parent], parent, next); run.logRatio > least) {
                    beam_.push_back(runs_.size());
                    runs_.push_back(run);
                }
            }
            if (!inReach) {
                return;
            }
            std::ranges::sort(beam_, std::greater(), [&](std::size_t run) { return std::pair(logRatioOf(run), run); });
            while (beam_.size() > beamWidth || logRatioOf(beam_.back()) < logRatioOf(beam_[0]) + std::log(beamShare)) {
                beam_.pop_back();
            }
        }
    }

    /// Forward and backward over the reactions, each of which is a false alarm or starts one of its runs.
    [[nodiscard]] Series runProbabilities() const {
        const std::size_t count = video_.entries.size();
        Series before(count + 1, -HUGE_VAL);
        Series after(count + 1, 0.0);
        before[0] = 0;
        for (const Run& run : runs_) {
            if (run.parent == noRun) {
                before[run.first + 1] = logOfSum(before[run.first + 1], before[run.first]);
            }
            before[run.last + 1] = logOfSum(before[run.last + 1], before[run.first] + run.logRatio);
        }
        Series probabilities(runs_.size());
        double sum = -HUGE_VAL;
        for (std::size_t index = runs_.size(); index-- > 0;) {
            const Run& run = runs_[index];
            const double rest = run.logRatio + after[run.last + 1];
            probabilities[index] = std::exp(before[run.first] + rest - before[count]);
            sum = logOfSum(sum, rest);
            if (run.parent == noRun) {
                after[run.first] = logOfSum(std::exchange(sum, -HUGE_VAL), after[run.first + 1]);
            }
        }
        return probabilities;
    }

    [[nodiscard]] Moment momentOf(const Run& run, double probability) const {
        const Normal start{video_.entries[run.first].start + run.starts.values / run.starts.weight,
                           model_.startVariance / run.starts.weight};
        const double length = std::exp(run.length.mean);
        return {probability, start, {start.mean + length, start.variance + length * length * run.length.variance}};
    }

    static void addRun(MomentTally& tally, const Run& run, double probability) {
        const double members = run.starts.weight;
        tally.momentRate.sum += probability;
        for (std::size_t level = 0; level < salienceLevels; ++level) {
            tally.hits[level] += probability * run.salience[level] * members;
        }
        tally.momentLength.add(run.length.mean, probability, run.length.variance);
        if (members < 2) {
            return;
        }
        tally.startVariance.add(
            {probability * run.starts.squaresAround(run.starts.values / members), probability * (members - 1)});
        tally.lengthVariance.add(
            {probability * (run.lengths.squaresAround(run.length.mean) + run.lengths.weight * run.length.variance),
             probability * run.lengths.weight});
        tally.strayLengths.add({probability * (members - run.lengths.weight), probability * members});
        for (std::size_t d = 0; d < mostDimensions; ++d) {
            const auto [negatives, positives] = run.signs[d];
            tally.signsRight.add({probability * (run.positive[d] * positives + (1 - run.positive[d]) * negatives),
                                  probability * (positives + negatives)});
        }
    }

    /// The time rated, and the moments in it that everyone missed.
    void addExposure(MomentTally& tally) const {
        BySalience unseen;
        unseen.fill(model_.momentRate * video_.seconds / salienceLevels);
        for (std::size_t rater = 0; rater < hitRates_.size(); ++rater) {
            for (std::size_t level = 0; level < salienceLevels; ++level) {
                unseen[level] *= 1 - hitRates_[rater][level] * video_.raters[rater].seconds / video_.seconds;
            }
        }
        tally.momentRate.add({unseen[0] + unseen[1] + unseen[2], video_.seconds});
        for (std::size_t rater = 0; rater < hitRates_.size(); ++rater) {
            tally.raters[rater].falseAlarms.count = video_.raters[rater].seconds;
            addChances(tally.raters[rater], unseen, video_.raters[rater].seconds / video_.seconds);
        }
    }

    const VideoReactions& video_;
    const MomentModel& model_;
    std::vector<BySalience> hitRates_; ///< By the video's raters.
    Series strayDensities_;            ///< By entry: of its length, if that has nothing to do with a moment.
    std::vector<Run> runs_;            ///< By first reaction, and each after its parent.
    std::vector<std::size_t> beam_;    ///< The runs that may still grow, best first.
};

} // namespace

ExpectedMoments explain(const VideoReactions& video, const MomentModel& model) {
    return MomentSearch(video, model).explanation();
}

} // namespace droll
