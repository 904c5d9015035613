#include "core/analysis/alpha.h"

#include <algorithm>
#include <numeric>

namespace droll {
namespace {

// A "difference" below is the sum of the level's squared distance over all ordered pairs of some values.

/// `observed` is the sum over units of their difference divided by their size less one.
Statistic alphaOf(double values, double observed, double overallDifference) {
    if (values == 0) {
        return Statistic::none(Statistic::Undefined::NoSharedFrames);
    }
    if (overallDifference == 0) {
        return Statistic::none(Statistic::Undefined::NoVariation);
    }
    return Statistic::of(1 - (values - 1) * observed / overallDifference);
}

double nominalDifference(std::initializer_list<double> counts) {
    const double total = std::reduce(counts.begin(), counts.end());
    return total * total - std::inner_product(counts.begin(), counts.end(), counts.begin(), 0.0);
}

struct Tally {
    double value;
    double count;
};

std::vector<Tally> tallied(Signal values) {
    Series sorted(values.begin(), values.end());
    std::ranges::sort(sorted);
    std::vector<Tally> tallies;
    for (const double value : sorted) {
        if (tallies.empty() || tallies.back().value != value) {
            tallies.push_back({value, 0});
        }
        ++tallies.back().count;
    }
    return tallies;
}

double nominalDifference(Signal values) {
    double difference = 0;
    for (const Tally& tally : tallied(values)) {
        difference += tally.count * (static_cast<double>(values.size()) - tally.count);
    }
    return difference;
}

double intervalDifference(Signal values) {
    const double mean = meanOfRated(values);
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    return 2 * static_cast<double>(values.size()) * squares;
}

/// For many values. 1/(a+b)² is the integral of t·exp(−t(a+b)) over t > 0, which splits the double sum into single
/// ones. Over log t the trapezoid rule converges geometrically; this step and these limits leave about 1e-13.
double ratioDifferenceByIntegral(const std::vector<Tally>& tallies) {
    constexpr double step = 0.25;
    constexpr double fadedExponent = 40;
    const double smallest = tallies[tallies[0].value > 0 ? 0 : 1].value;
    const double firstLog = std::log(1e-7 / tallies.back().value);
    const int nodes = static_cast<int>((std::log(fadedExponent) - std::log(smallest) - firstLog) / step) + 1;
    double integral = 0;
    for (int node = 0; node <= nodes; ++node) {
        const double t = std::exp(firstLog + node * step);
        std::array<double, 3> sums{};
        for (const Tally& tally : tallies) {
            if (t * tally.value > fadedExponent) {
                break;
            }
            const double weight = tally.count * std::exp(-t * tally.value);
            const double scaled = t * (tally.value - tallies[0].value);
            sums[0] += weight;
            sums[1] += weight * scaled;
            sums[2] += weight * scaled * scaled;
        }
        integral += 2 * (sums[0] * sums[2] - sums[1] * sums[1]) * step;
    }
    return integral;
}

double ratioDifference(Signal values) {
    constexpr std::size_t mostForPairs = 500;
    const std::vector<Tally> tallies = tallied(values);
    if (tallies.size() > mostForPairs) {
        return ratioDifferenceByIntegral(tallies);
    }
    double difference = 0;
    for (std::size_t a = 0; a < tallies.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            const double distance = (tallies[a].value - tallies[b].value) / (tallies[a].value + tallies[b].value);
            difference += 2 * tallies[a].count * tallies[b].count * distance * distance;
        }
    }
    return difference;
}

/// The ordinal distance of two values is the interval distance of their mid-ranks.
void replaceByMidRanks(Series& values) {
    const std::vector<Tally> tallies = tallied(values);
    Series midRanks;
    double below = 0;
    for (const Tally& tally : tallies) {
        midRanks.push_back(below + tally.count / 2);
        below += tally.count;
    }
    for (double& value : values) {
        value = midRanks[std::ranges::lower_bound(tallies, value, {}, &Tally::value) - tallies.begin()];
    }
}

std::optional<double> presencePairAlpha(Labels a, Labels b) {
    int shared = 0;
    int ones = 0;
    int splits = 0;
#pragma omp simd reduction(+ : shared, ones, splits)
    for (std::size_t i = 0; i < a.size(); ++i) {
        const int both = static_cast<int>(((a[i] | b[i]) & missingLabel) == 0);
        shared += both;
        ones += (a[i] + b[i]) & -both;
        splits += (a[i] ^ b[i]) & both;
    }
    if (shared < 2) {
        return std::nullopt;
    }
    const Statistic alpha = alphaOf(2.0 * shared, 2.0 * splits, nominalDifference({2.0 * shared - ones, 1.0 * ones}));
    return alpha.defined() ? alpha.value : 0;
}

} // namespace

Statistic krippendorffAlpha(const Signals& ratings, AlphaLevel level) {
    Series values;
    std::vector<std::size_t> unitStarts{0};
    for (std::size_t unit = 0; !ratings.empty() && unit < ratings[0].size(); ++unit) {
        for (const Signal& rater : ratings) {
            if (!isMissing(rater[unit])) {
                values.push_back(rater[unit]);
            }
        }
        if (values.size() - unitStarts.back() > 1) {
            unitStarts.push_back(values.size());
        }
        values.resize(unitStarts.back());
    }
    if (values.empty()) {
        return Statistic::none(Statistic::Undefined::NoSharedFrames);
    }
    // Binning leaves noise in the last bits, which must not tell equal ratings apart.
    for (double& value : values) {
        value = std::rint(value * 1e12) / 1e12;
    }
    const auto [lowest, highest] = std::ranges::minmax(values);
    if (lowest == highest) {
        return Statistic::none(Statistic::Undefined::NoVariation);
    }
    if (level == AlphaLevel::Ratio && lowest < 0) {
        return Statistic::none(Statistic::Undefined::NegativeValues);
    }
    if (level == AlphaLevel::Ordinal) {
        replaceByMidRanks(values);
    }
    const std::array<double (*)(Signal), 4> differences{nominalDifference, intervalDifference, intervalDifference,
                                                        ratioDifference};
    const auto difference = differences[static_cast<std::size_t>(level)];
    double observed = 0;
    for (std::size_t unit = 0; unit + 1 < unitStarts.size(); ++unit) {
        const Signal own = Signal(values).subspan(unitStarts[unit], unitStarts[unit + 1] - unitStarts[unit]);
        observed += difference(own) / static_cast<double>(own.size() - 1);
    }
    return alphaOf(static_cast<double>(values.size()), observed, difference(values));
}

Statistic labelAlpha(const std::vector<Labels>& ratings) {
    std::array<double, 3> totals{};
    double observed = 0;
    for (std::size_t unit = 0; !ratings.empty() && unit < ratings[0].size(); ++unit) {
        int negative = 0;
        int zero = 0;
        int positive = 0;
        for (const Labels& rater : ratings) {
            negative += static_cast<int>(rater[unit] == -1);
            zero += static_cast<int>(rater[unit] == 0);
            positive += static_cast<int>(rater[unit] == 1);
        }
        if (const int size = negative + zero + positive; size > 1) {
            observed += nominalDifference({1.0 * negative, 1.0 * zero, 1.0 * positive}) / (size - 1);
            totals = {totals[0] + negative, totals[1] + zero, totals[2] + positive};
        }
    }
    return alphaOf(totals[0] + totals[1] + totals[2], observed, nominalDifference({totals[0], totals[1], totals[2]}));
}

Series raterAlphas(const std::vector<Labels>& presence) {
    return meanWithOthers(presence.size(),
                          [&](std::size_t a, std::size_t b) { return presencePairAlpha(presence[a], presence[b]); });
}

} // namespace droll
