#include "core/analysis/moment_model.h"

#include "core/analysis/moment_search.h"
#include "core/model/logistic.h"

namespace droll {
namespace {

constexpr int mostRounds = 40;
/// The fit ends when a round moves the expected number of moments by less than this share, and the jitter likewise.
constexpr double settled = 0.01;
/// The first model counts as this many observations of each quantity, which keeps tiny studies off the extremes.
constexpr double firstModelWeight = 2;
constexpr double mostLogOdds = 6;

double levelOffset(std::size_t level) {
    return static_cast<double>(level) - 1;
}

Normal normalOf(Sums sums, Normal guess) {
    sums.add(guess.mean, firstModelWeight, guess.variance);
    const double mean = sums.values / sums.weight;
    return {mean, sums.squaresAround(mean) / sums.weight};
}

/// Halfway everywhere: raters notice every second moment, and every second reaction is false.
MomentModel firstModel(const std::vector<VideoReactions>& videos, std::size_t raters) {
    Sums lengths;
    double seconds = 0;
    std::array<Quotient, mostDimensions> positives;
    for (const VideoReactions& video : videos) {
        for (const VideoReactions::Rater& rater : video.raters) {
            seconds += rater.seconds;
        }
        for (const VideoReactions::Entry& entry : video.entries) {
            lengths.add(entry.logLength, 1);
            for (std::size_t d = 0; d < mostDimensions; ++d) {
                positives[d].add({entry.signs[d] > 0 ? 1.0 : 0.0, entry.signs[d] != 0 ? 1.0 : 0.0});
            }
        }
    }
    const double reactionRate = lengths.weight / seconds;
    const Normal length = normalOf(lengths, {lengths.values / lengths.weight, 1});
    return {
        .raters = std::vector(raters, MomentModel::Rater{0, reactionRate / 2}),
        .momentRate = reactionRate,
        .salienceStep = 1,
        .startVariance = 0.5 * 0.5,
        .lengthVariance = length.variance / 2,
        .strayLengths = 0.25,
        .signsRight = 0.75,
        .momentLength = {length.mean, length.variance / 2},
        .falseAlarmLength = length,
        .positiveShare = {positives[0].towards(0.5, firstModelWeight), positives[1].towards(0.5, firstModelWeight)}};
}

void addVideo(MomentTally& total, const MomentTally& tally, const VideoReactions& video) {
    for (std::size_t rater = 0; rater < tally.raters.size(); ++rater) {
        MomentTally::Rater& sum = total.raters[video.raters[rater].index];
        sum.hits += tally.raters[rater].hits;
        sum.falseAlarms.add(tally.raters[rater].falseAlarms);
        std::ranges::transform(sum.chances, tally.raters[rater].chances, sum.chances.begin(), std::plus());
    }
    std::ranges::transform(total.hits, tally.hits, total.hits.begin(), std::plus());
    for (Quotient MomentTally::*part :
         {&MomentTally::momentRate, &MomentTally::startVariance, &MomentTally::lengthVariance,
          &MomentTally::strayLengths, &MomentTally::signsRight}) {
        (total.*part).add(tally.*part);
    }
    total.momentLength.add(tally.momentLength);
    total.falseAlarmLength.add(tally.falseAlarmLength);
}

/// One Newton step in log odds for each rater's keenness, and one for the step between the levels of salience.
void learnHitRates(MomentModel& model, const MomentTally& tally, const MomentModel& first) {
    const auto step = [](Quotient slope) { return std::clamp(slope.sum / slope.count, -1.0, 1.0); };
    Quotient salience{tally.hits.back() - tally.hits.front() +
                          firstModelWeight * (first.salienceStep - model.salienceStep),
                      firstModelWeight};
    for (std::size_t rater = 0; rater < model.raters.size(); ++rater) {
        const BySalience rates = model.hitRates(rater);
        Quotient keenness{tally.raters[rater].hits + firstModelWeight * (0.5 - rates[1]), firstModelWeight / 4};
        for (std::size_t level = 0; level < salienceLevels; ++level) {
            const double expected = tally.raters[rater].chances[level] * rates[level];
            keenness.add({-expected, expected * (1 - rates[level])});
            salience.add(
                {-levelOffset(level) * expected, std::abs(levelOffset(level)) * expected * (1 - rates[level])});
        }
        model.raters[rater].keenness =
            std::clamp(model.raters[rater].keenness + step(keenness), -mostLogOdds, mostLogOdds);
    }
    model.salienceStep = std::clamp(model.salienceStep + step(salience), 0.0, mostLogOdds);
}

/// The maximisation step.
MomentModel nextModel(MomentModel model, const MomentTally& tally, const MomentModel& first) {
    const auto rate = [](Quotient counted, double guess) { return counted.towards(guess, firstModelWeight / guess); };
    learnHitRates(model, tally, first);
    for (std::size_t rater = 0; rater < model.raters.size(); ++rater) {
        model.raters[rater].falseAlarms = rate(tally.raters[rater].falseAlarms, first.raters[rater].falseAlarms);
    }
    model.momentRate = rate(tally.momentRate, first.momentRate);
    model.startVariance = tally.startVariance.towards(first.startVariance, firstModelWeight);
    model.lengthVariance = tally.lengthVariance.towards(first.lengthVariance, firstModelWeight);
    model.strayLengths = tally.strayLengths.towards(first.strayLengths, firstModelWeight);
    model.signsRight = std::max(0.51, tally.signsRight.towards(first.signsRight, firstModelWeight));
    model.momentLength = normalOf(tally.momentLength, first.momentLength);
    model.falseAlarmLength = normalOf(tally.falseAlarmLength, first.falseAlarmLength);
    return model;
}

} // namespace

BySalience MomentModel::hitRates(std::size_t rater) const {
    BySalience rates;
    for (std::size_t level = 0; level < salienceLevels; ++level) {
        rates[level] = probabilityOfLogit(raters[rater].keenness + levelOffset(level) * salienceStep);
    }
    return rates;
}

MomentFit fitMoments(const std::vector<VideoReactions>& videos, std::size_t raters, const Job& job) {
    const MomentModel first = firstModel(videos, raters);
    MomentFit fit{first, std::vector<std::vector<Moment>>(videos.size())};
    std::vector<MomentTally> tallies(videos.size());
    for (int round = 1;; ++round) {
        parallelFor(videos.size(), [&](std::size_t video) {
            job.checkCancelled();
            ExpectedMoments explanation = explain(videos[video], fit.model);
            tallies[video] = std::move(explanation.tally);
            fit.moments[video] = std::move(explanation.moments);
        });
        // Summed in the videos' order, so that the result does not depend on the threads.
        MomentTally total;
        total.raters.resize(raters);
        for (std::size_t video = 0; video < videos.size(); ++video) {
            addVideo(total, tallies[video], videos[video]);
        }
        const MomentModel next = nextModel(fit.model, total, first);
        const auto still = [&](double MomentModel::*value) {
            return std::abs(next.*value / fit.model.*value - 1) < settled;
        };
        if (round == mostRounds || (still(&MomentModel::momentRate) && still(&MomentModel::startVariance))) {
            return fit;
        }
        fit.model = next;
    }
}

} // namespace droll
