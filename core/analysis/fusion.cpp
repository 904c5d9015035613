#include "core/analysis/fusion.h"

#include "core/analysis/correlation.h"

#include <algorithm>
#include <numeric>

namespace droll {
namespace {

Series sparseAgreement(const Signals& ratings) {
    std::vector<std::size_t> active;
    for (std::size_t frame = 0; frame < ratings[0].size(); ++frame) {
        if (std::ranges::any_of(ratings, [&](Signal rater) { return std::abs(rater[frame]) > 0; })) {
            active.push_back(frame);
        }
    }
    std::vector<Series> rows(ratings.size(), Series(active.size()));
    for (std::size_t rater = 0; rater < ratings.size(); ++rater) {
        std::ranges::transform(active, rows[rater].begin(), [&](std::size_t frame) { return ratings[rater][frame]; });
    }
    const Signals view(rows.begin(), rows.end());
    Series sums = meanWithOthers(view, &PairMoments::concordance);
    for (Series& row : rows) {
        std::ranges::transform(row, row.begin(), [](double value) { return std::abs(value); });
    }
    std::ranges::transform(sums, meanWithOthers(view, &PairMoments::concordance), sums.begin(), std::plus());
    return sums;
}

/// A rater's mean CCC with the others over their mean squared distance from the others' mean. It stands for loading
/// over error variance, the best linear weight where all follow one signal; the CCC alone hardly tells good from fair.
Series denseReliability(const Signals& ratings, const Recipe& recipe) {
    Series weights = meanWithOthers(ratings, &PairMoments::concordance);
    if (!recipe.aligns()) {
        return weights;
    }
    Series squares(ratings.size(), 0.0);
    Series frames(ratings.size(), 0.0);
    for (std::size_t frame = 0; frame < ratings[0].size(); ++frame) {
        double sum = 0;
        double count = 0;
        for (const Signal& rater : ratings) {
            sum += isMissing(rater[frame]) ? 0 : rater[frame];
            count += isMissing(rater[frame]) ? 0 : 1;
        }
        for (std::size_t rater = 0; rater < ratings.size() && count > 1; ++rater) {
            if (const double value = ratings[rater][frame]; !isMissing(value)) {
                const double distance = value - (sum - value) / (count - 1);
                squares[rater] += distance * distance;
                ++frames[rater];
            }
        }
    }
    // A tenth of the mean error is added, so that a rater who happens to lie between the others does not take all.
    std::ranges::transform(squares, frames, squares.begin(),
                           [](double sum, double count) { return count > 0 ? sum / count : missing; });
    const double floor = meanOfRated(squares) / 10 + smallestVariance;
    std::ranges::transform(weights, squares, weights.begin(),
                           [&](double weight, double error) { return weight / (error + floor); });
    return weights;
}

} // namespace

Series raterWeights(const Signals& ratings, const Recipe& recipe) {
    Series rated(ratings.size());
    std::ranges::transform(ratings, rated.begin(), [](Signal rater) { return anyRated(rater) ? 1.0 : 0.0; });
    const auto sumOf = [](const Series& values) { return std::accumulate(values.begin(), values.end(), 0.0); };

    Series weights;
    if (recipe.fusion == Recipe::Fusion::Weighted && sumOf(rated) >= recipe.smallestPanel) {
        weights = recipe.votes() ? sparseAgreement(ratings) : denseReliability(ratings, recipe);
        std::ranges::replace_if(
            weights, [](double weight) { return !(weight > 0); }, 0.0);
    }
    if (sumOf(weights) < comparisonSlack) {
        weights = rated;
    }
    const double sum = sumOf(weights);
    for (double& weight : weights) {
        weight = sum > 0 ? weight / sum : missing;
    }
    return weights;
}

void fuseByWeights(const Signals& ratings, const Series& weights, std::span<double> fused) {
    Series frameRatings(ratings.size());
    for (std::size_t frame = 0; frame < fused.size(); ++frame) {
        double sum = 0;
        double weight = 0;
        for (std::size_t rater = 0; rater < ratings.size(); ++rater) {
            if (const double value = frameRatings[rater] = ratings[rater][frame]; !isMissing(value)) {
                sum += weights[rater] * value;
                weight += weights[rater];
            }
        }
        fused[frame] = weight > 0 ? sum / weight : meanOfRated(frameRatings);
    }
}

void fuseByMedian(const Signals& ratings, std::span<double> fused) {
    Series rated;
    for (std::size_t frame = 0; frame < fused.size(); ++frame) {
        rated.clear();
        for (const Signal& rater : ratings) {
            if (!isMissing(rater[frame])) {
                rated.push_back(rater[frame]);
            }
        }
        fused[frame] = medianInPlace(rated);
    }
}

} // namespace droll
