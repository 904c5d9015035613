#include "core/analysis/alpha.h"

#include "core/analysis/unit_sums.h"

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

/// The values of the frames that two or more people rated.
struct Pairable {
    Series values;
    std::vector<std::size_t> starts{0}; ///< Of every frame's values, and their end.

    explicit Pairable(const Signals& ratings) {
        for (std::size_t frame = 0; !ratings.empty() && frame < ratings[0].size(); ++frame) {
            for (const Signal& rater : ratings) {
                if (!isMissing(rater[frame])) {
                    // Binning leaves noise in the last bits, which must not tell equal ratings apart.
                    values.push_back(std::rint(rater[frame] * 1e12) / 1e12);
                }
            }
            if (values.size() - starts.back() == 1) {
                values.pop_back();
            }
            starts.push_back(values.size());
        }
    }

    [[nodiscard]] Signal in(Columns frames) const {
        return Signal(values).subspan(starts[frames.first], starts[frames.end()] - starts[frames.first]);
    }

    [[nodiscard]] Statistic::Undefined obstacle(AlphaLevel level) const {
        if (values.empty()) {
            return Statistic::Undefined::NoSharedFrames;
        }
        const auto [lowest, highest] = std::ranges::minmax(values);
        if (lowest == highest) {
            return Statistic::Undefined::NoVariation;
        }
        return level == AlphaLevel::Ratio && lowest < 0 ? Statistic::Undefined::NegativeValues
                                                        : Statistic::Undefined::No;
    }
};

double differenceAt(AlphaLevel level, Signal values) {
    if (level == AlphaLevel::Nominal) {
        return nominalDifference(values);
    }
    return level == AlphaLevel::Ratio ? ratioDifference(values) : intervalDifference(values);
}

double observedIn(const Pairable& pairable, Columns frames, AlphaLevel level) {
    double observed = 0;
    for (std::size_t frame = frames.first; frame < frames.end(); ++frame) {
        if (const Signal own = pairable.in({frame, 1}); !own.empty()) {
            observed += differenceAt(level, own) / static_cast<double>(own.size() - 1);
        }
    }
    return observed;
}

/// The sums are: observed, count, sum, squares.
UnitSums intervalSums(const Pairable& pairable, const std::vector<Columns>& units) {
    UnitSums sums{{}, [](Signal total) {
                      const double difference = 2 * (total[1] * total[3] - total[2] * total[2]);
                      const bool varies = difference > smallestVariance * total[1] * total[1];
                      return Series{alphaOf(total[1], total[0], varies ? difference : 0).value};
                  }};
    const double centre = meanOfRated(pairable.values);
    for (const Columns& unit : units) {
        Series row{observedIn(pairable, unit, AlphaLevel::Interval), 0, 0, 0};
        for (const double value : pairable.in(unit)) {
            ++row[1];
            row[2] += value - centre;
            row[3] += (value - centre) * (value - centre);
        }
        sums.byUnit.push_back(std::move(row));
    }
    return sums;
}

/// The rising starts of a histogram's bins. A frequent value, such as a resting stick's, has a bin to itself.
Series binStarts(Signal values) {
    constexpr std::size_t bins = 64;
    const std::vector<Tally> tallies = tallied(values);
    const std::size_t step = (tallies.size() + bins - 1) / bins;
    const auto frequent = [&](std::size_t index) {
        return tallies[index].count * bins >= static_cast<double>(values.size());
    };
    Series starts;
    for (std::size_t index = 0; index < tallies.size(); ++index) {
        if (index % step == 0 || frequent(index) || frequent(index - 1)) {
            starts.push_back(tallies[index].value);
        }
    }
    return starts;
}

/// The sums are a histogram, then observed.
UnitSums histogramSums(const Pairable& pairable, AlphaLevel level, const std::vector<Columns>& units) {
    const Series starts = binStarts(pairable.values);
    const std::size_t bins = starts.size();
    UnitSums sums;
    Series overall(bins, 0.0);
    for (const Columns& unit : units) {
        Series row(bins, 0.0);
        for (const double value : pairable.in(unit)) {
            const std::size_t bin = std::ranges::upper_bound(starts, value) - starts.begin() - 1;
            ++row[bin];
            ++overall[bin];
        }
        row.push_back(observedIn(pairable, unit, level));
        sums.byUnit.push_back(std::move(row));
    }
    Series distances;
    for (std::size_t pair = 0; pair < bins * bins; ++pair) {
        distances.push_back(differenceAt(level, std::array{starts[pair / bins], starts[pair % bins]}));
    }
    const auto binnedDifference = [bins, distances](Signal counts) {
        double difference = 0;
        for (std::size_t bin = 0; bin < bins; ++bin) {
            difference += counts[bin] * std::inner_product(&counts[0], &counts[0] + bins, &distances[bin * bins], 0.0);
        }
        return difference;
    };
    const double scale = differenceAt(level, pairable.values) / binnedDifference(overall);
    sums.valuesOf = [binnedDifference, scale](Signal total) {
        const double count = std::accumulate(total.begin(), total.end() - 1, 0.0);
        return Series{alphaOf(count, total.back(), scale * binnedDifference(total)).value};
    };
    return sums;
}

/// The sums are: observed, negatives, zeros, positives.
Series labelSums(const std::vector<Labels>& ratings) {
    std::array<double, 4> sums{};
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
            sums = {sums[0] + nominalDifference({1.0 * negative, 1.0 * zero, 1.0 * positive}) / (size - 1),
                    sums[1] + negative, sums[2] + zero, sums[3] + positive};
        }
    }
    return {sums.begin(), sums.end()};
}

Statistic alphaOfLabelSums(Signal sums) {
    return alphaOf(sums[1] + sums[2] + sums[3], sums[0], nominalDifference({sums[1], sums[2], sums[3]}));
}

} // namespace

Statistic krippendorffAlpha(const Signals& ratings, AlphaLevel level) {
    Pairable pairable(ratings);
    if (const Statistic::Undefined obstacle = pairable.obstacle(level); obstacle != Statistic::Undefined::No) {
        return Statistic::none(obstacle);
    }
    if (level == AlphaLevel::Ordinal) {
        replaceByMidRanks(pairable.values);
    }
    return alphaOf(static_cast<double>(pairable.values.size()), observedIn(pairable, {0, ratings[0].size()}, level),
                   differenceAt(level, pairable.values));
}

UnitSums alphaSums(const Signals& ratings, AlphaLevel level, const std::vector<Columns>& units) {
    Pairable pairable(ratings);
    if (pairable.obstacle(level) != Statistic::Undefined::No) {
        return {std::vector<Series>(units.size()), [](Signal) { return Series{missing}; }};
    }
    if (level == AlphaLevel::Ordinal) {
        replaceByMidRanks(pairable.values);
    }
    const bool histogram = level == AlphaLevel::Nominal || level == AlphaLevel::Ratio;
    return histogram ? histogramSums(pairable, level, units) : intervalSums(pairable, units);
}

Statistic labelAlpha(const std::vector<Labels>& ratings) {
    return alphaOfLabelSums(labelSums(ratings));
}

UnitSums labelAlphaSums(const std::vector<Labels>& ratings, const std::vector<Columns>& units) {
    UnitSums sums{{}, [](Signal total) { return Series{alphaOfLabelSums(total).value}; }};
    for (const Columns& unit : units) {
        sums.byUnit.push_back(labelSums(within(ratings, unit)));
    }
    return sums;
}

Series raterAlphas(const std::vector<Labels>& presence) {
    return meanWithOthers(presence.size(),
                          [&](std::size_t a, std::size_t b) { return presencePairAlpha(presence[a], presence[b]); });
}

} // namespace droll
