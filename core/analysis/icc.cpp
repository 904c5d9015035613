#include "core/analysis/icc.h"

#include "core/analysis/unit_sums.h"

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

/// What a two-way analysis of variance needs, over the frames that everyone rated.
struct CompleteFrames {
    Spread means;
    double withinSquares = 0;
    Series raterSums;
};

Signals thoseWhoRated(const Signals& ratings) {
    Signals raters;
    std::ranges::copy_if(ratings, std::back_inserter(raters), anyRated);
    return raters;
}

CompleteFrames completeFrames(const Signals& raters) {
    CompleteFrames frames{{}, 0, Series(raters.size(), 0.0)};
    for (std::size_t frame = 0; raters.size() > 1 && frame < raters[0].size(); ++frame) {
        if (const Spread spread = spreadAt(raters, frame); spread.count == static_cast<double>(raters.size())) {
            frames.means.add(spread.mean);
            frames.withinSquares += spread.squares;
            for (std::size_t rater = 0; rater < raters.size(); ++rater) {
                frames.raterSums[rater] += raters[rater][frame];
            }
        }
    }
    return frames;
}

Intraclass intraclassOf(const CompleteFrames& frames) {
    const auto& [frameMeans, withinSquares, raterSums] = frames;
    const auto k = static_cast<double>(raterSums.size());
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

/// The sums are: frames, their means, the means' squares, the squares within frames, then each rater's values.
Series intraclassOfSums(Signal total) {
    const double mean = total[1] / total[0];
    const Intraclass intraclass =
        intraclassOf({{total[0], mean, total[2] - mean * total[1]}, total[3], {total.begin() + 4, total.end()}});
    Series values;
    std::ranges::transform(intraclass.coefficients, std::back_inserter(values), &Statistic::value);
    values.push_back(intraclass.withinGroup.value);
    return values;
}

} // namespace

Intraclass intraclassCorrelations(const Signals& ratings) {
    return intraclassOf(completeFrames(thoseWhoRated(ratings)));
}

UnitSums intraclassSums(const Signals& ratings, const std::vector<Columns>& units) {
    const Signals raters = thoseWhoRated(ratings);
    UnitSums sums{{}, intraclassOfSums};
    for (const Columns& unit : units) {
        const auto [means, withinSquares, raterSums] = completeFrames(within(raters, unit));
        const double sum = means.count * means.mean;
        Series row{means.count, sum, means.squares + sum * means.mean, withinSquares};
        std::ranges::copy(raterSums, std::back_inserter(row));
        sums.byUnit.push_back(std::move(row));
    }
    return sums;
}

} // namespace droll
