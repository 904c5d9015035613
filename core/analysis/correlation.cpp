#include "core/analysis/correlation.h"

#include "core/analysis/unit_sums.h"

namespace droll {
namespace {

/// Frames, the two sums, the two sums of squares, the sum of products.
using PairSums = std::array<double, 6>;

/// Of the distances from two origins.
PairSums sumsOfPair(Signal a, Signal b, double originA, double originB) {
    double n = 0;
    double sumA = 0;
    double sumB = 0;
    double squaresA = 0;
    double squaresB = 0;
    double products = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        const double x = a[i] - originA;
        const double y = b[i] - originB;
        if (!std::isunordered(x, y)) {
            ++n;
            sumA += x;
            sumB += y;
            squaresA += x * x;
            squaresB += y * y;
            products += x * y;
        }
    }
    return {n, sumA, sumB, squaresA, squaresB, products};
}

std::optional<PairMoments> momentsOfSums(Signal sums, double originA, double originB) {
    const double n = sums[0];
    if (n < 2) {
        return std::nullopt;
    }
    const double shiftA = sums[1] / n;
    const double shiftB = sums[2] / n;
    return PairMoments{n,
                       originA + shiftA,
                       originB + shiftB,
                       sums[3] / n - shiftA * shiftA,
                       sums[4] / n - shiftB * shiftB,
                       sums[5] / n - shiftA * shiftB};
}

} // namespace

double PairMoments::concordance() const {
    const double scale = varianceA + varianceB + (meanA - meanB) * (meanA - meanB);
    return scale > smallestVariance ? 2 * covariance / scale : 0;
}

std::optional<double> PairMoments::pearson() const {
    if (varianceA <= smallestVariance || varianceB <= smallestVariance) {
        return std::nullopt;
    }
    return covariance / std::sqrt(varianceA * varianceB);
}

double PairMoments::intervalAlpha() const {
    const double offset = (meanA - meanB) * (meanA - meanB);
    const double pooledVariance = (varianceA + varianceB) / 2 + offset / 4;
    if (pooledVariance <= smallestVariance) {
        return 0;
    }
    const double observed = varianceA + varianceB - 2 * covariance + offset;
    const double expected = 2 * pooledVariance * 2 * frames / (2 * frames - 1);
    return 1 - observed / expected;
}

std::optional<PairMoments> pairMoments(Signal a, Signal b) {
    std::size_t first = 0;
    while (first < a.size() && (isMissing(a[first]) || isMissing(b[first]))) {
        ++first;
    }
    if (first == a.size()) {
        return std::nullopt;
    }
    // One pass over the distances from the first shared frame: as exact as two passes where little varies.
    return momentsOfSums(sumsOfPair(a, b, a[first], b[first]), a[first], b[first]);
}

void appendPairSums(Series& sums, const Signals& ratings) {
    for (std::size_t a = 0; a < ratings.size(); ++a) {
        for (std::size_t b = a + 1; b < ratings.size(); ++b) {
            std::ranges::copy(sumsOfPair(ratings[a], ratings[b], 0, 0), std::back_inserter(sums));
        }
    }
}

std::optional<PairMoments> momentsOfPair(Signal total, std::size_t pair) {
    return momentsOfSums(total.subspan(pair * std::tuple_size_v<PairSums>), 0, 0);
}

Series meanWithOthers(const Signals& signalsByRater, double (PairMoments::*coefficient)() const) {
    return meanWithOthers(signalsByRater.size(), [&](std::size_t a, std::size_t b) -> std::optional<double> {
        const std::optional<PairMoments> moments = pairMoments(signalsByRater[a], signalsByRater[b]);
        return moments ? std::optional(((*moments).*coefficient)()) : std::nullopt;
    });
}

} // namespace droll
