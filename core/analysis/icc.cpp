#include "core/analysis/icc.h"

#include <algorithm>

namespace droll {
namespace {

/// The ratings of one frame that are not missing.
struct Spread {
    double count = 0;
    double mean = 0;
    double squares = 0; ///< Around the mean.

    void add(double value) {
        const double distance = value - mean;
        mean += distance / ++count;
        squares += distance * (value - mean);
    }
};

Spread spreadAt(const Signals& ratings, std::size_t frame) {
    Spread spread;
    for (const Signal& rater : ratings) {
        if (!isMissing(rater[frame])) {
            spread.add(rater[frame]);
        }
    }
    return spread;
}

} // namespace

Intraclass intraclassCorrelations(const Signals& ratings) {
    Signals raters;
    std::ranges::copy_if(ratings, std::back_inserter(raters), anyRated);
    if (raters.size() < 2) {
        return {};
    }
    const auto k = static_cast<double>(raters.size());
    Spread frameMeans;
    Series raterSums(raters.size(), 0.0);
    double withinSquares = 0;
    for (std::size_t frame = 0; frame < raters[0].size(); ++frame) {
        if (const Spread spread = spreadAt(raters, frame); spread.count == k) {
            frameMeans.add(spread.mean);
            withinSquares += spread.squares;
            for (std::size_t rater = 0; rater < raters.size(); ++rater) {
                raterSums[rater] += raters[rater][frame];
            }
        }
    }
    const double n = frameMeans.count;
    Intraclass result;
    result.frames = static_cast<std::size_t>(n);
    if (n < 2) {
        return result;
    }
    Spread raterMeans;
    for (const double sum : raterSums) {
        raterMeans.add(sum / n);
    }

    // The mean squares of a two-way analysis of variance.
    const double rows = k * frameMeans.squares / (n - 1);
    const double columns = n * raterMeans.squares / (k - 1);
    const double within = withinSquares / (n * (k - 1));
    const double error = (withinSquares - n * raterMeans.squares) / ((n - 1) * (k - 1));
    const auto ratio = [](double numerator, double denominator) {
        return denominator > smallestVariance ? Statistic::of(numerator / denominator)
                                              : Statistic::none(Statistic::Undefined::NoVariation);
    };
    result.coefficients = {ratio(rows - within, rows + (k - 1) * within),
                           ratio(rows - error, rows + (k - 1) * error + k * (columns - error) / n),
                           ratio(rows - error, rows + (k - 1) * error),
                           ratio(rows - within, rows),
                           ratio(rows - error, rows + (columns - error) / n),
                           ratio(rows - error, rows)};
    constexpr double uniformVariance = 1.0 / 3;
    result.withinGroup = Statistic::of(1 - within / uniformVariance);
    return result;
}

} // namespace droll
