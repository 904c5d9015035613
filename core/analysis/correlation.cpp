#include "core/analysis/correlation.h"

namespace droll {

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
    const double originA = a[first];
    const double originB = b[first];
    double n = 0;
    double sumA = 0;
    double sumB = 0;
    double squaresA = 0;
    double squaresB = 0;
    double products = 0;
    for (std::size_t i = first; i < a.size(); ++i) {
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
    if (n < 2) {
        return std::nullopt;
    }
    const double shiftA = sumA / n;
    const double shiftB = sumB / n;
    return PairMoments{n,
                       originA + shiftA,
                       originB + shiftB,
                       squaresA / n - shiftA * shiftA,
                       squaresB / n - shiftB * shiftB,
                       products / n - shiftA * shiftB};
}

Series meanWithOthers(const Signals& signalsByRater, double (PairMoments::*coefficient)() const) {
    return meanWithOthers(signalsByRater.size(), [&](std::size_t a, std::size_t b) -> std::optional<double> {
        const std::optional<PairMoments> moments = pairMoments(signalsByRater[a], signalsByRater[b]);
        return moments ? std::optional(((*moments).*coefficient)()) : std::nullopt;
    });
}

} // namespace droll
