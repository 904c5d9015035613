#include "core/analysis/intervals.h"

#include "core/analysis/alpha_source.h"
#include "core/model/text.h"

namespace droll {
namespace {

/// What sparse ratings tell lies in the frames where a stick moved.
Series sizesOf(const GoldStandard& gold, const BootstrapUnits& units) {
    Series sizes;
    for (const Columns& unit : units.columns) {
        double size = 0;
        for (const Labels& rater : gold.panel.presenceIn(unit)) {
            size += static_cast<double>(gold.recipe.votes() ? std::ranges::count(rater, 1) : std::ssize(rater));
        }
        sizes.push_back(size);
    }
    return sizes;
}

std::size_t pairsOf(std::size_t raters) {
    return raters * (raters - 1) / 2;
}

/// The interval alpha of zeros and ones is their nominal alpha, so presence needs no sums of its own kind.
void appendPresenceSums(Series& sums, const Panel& panel, Columns columns) {
    std::vector<Series> rows;
    for (const Labels& rater : panel.presenceIn(columns)) {
        std::ranges::transform(rater, rows.emplace_back(columns.count).begin(),
                               [](Label label) { return label == missingLabel ? missing : label; });
    }
    appendPairSums(sums, {rows.begin(), rows.end()});
}

/// Its values are each rater's mean alpha, then if asked each pair's alpha.
UnitSums pairAlphaSums(const GoldStandard& gold, const BootstrapUnits& units, bool withPairs) {
    const Panel& panel = gold.panel;
    const std::size_t layers = gold.recipe.votes() ? 1 : panel.dimensions();
    UnitSums sums;
    for (const Columns& unit : units.columns) {
        Series& row = sums.byUnit.emplace_back();
        for (std::size_t layer = 0; layer < layers; ++layer) {
            gold.recipe.votes() ? appendPresenceSums(row, panel, unit)
                                : appendPairSums(row, panel.ratings(layer, unit));
        }
    }
    sums.valuesOf = [layers, withPairs, raters = static_cast<std::size_t>(panel.raters.size())](Signal total) {
        std::array<Series, mostDimensions> byLayer;
        std::size_t pair = 0;
        for (std::size_t layer = 0; layer < layers; ++layer) {
            Series pairs;
            byLayer[layer] = meanWithOthers(raters, [&](std::size_t, std::size_t) {
                const std::optional<PairMoments> moments = momentsOfPair(total, pair++);
                const double alpha = moments ? moments->intervalAlpha() : missing;
                if (withPairs) {
                    pairs.push_back(alpha);
                }
                return moments ? std::optional(alpha) : std::nullopt;
            });
            std::ranges::copy(pairs, std::back_inserter(byLayer[layer]));
        }
        std::ranges::transform(byLayer[0], byLayer[layers - 1], byLayer[0].begin(), [](double a, double b) {
            return meanOfRated(Point{a, b});
        });
        return byLayer[0];
    };
    return sums;
}

Estimates estimatesOf(const UnitSums& sums, const Bootstrap& bootstrap) {
    const std::vector<Interval> intervals = sums.intervals(bootstrap);
    Estimates estimates;
    for (const double value : sums.values()) {
        estimates.push_back({isMissing(value) ? Statistic() : Statistic::of(value), intervals[estimates.size()]});
    }
    return estimates;
}

/// Its values are the mean CCC and the mean r over pairs.
UnitSums correlationSums(const Signals& ratings, const std::vector<Columns>& units) {
    UnitSums sums{{}, [pairs = pairsOf(ratings.size())](Signal total) {
                      Series concordances(pairs, missing);
                      Series pearsons(pairs, missing);
                      for (std::size_t pair = 0; pair < pairs; ++pair) {
                          if (const std::optional<PairMoments> moments = momentsOfPair(total, pair)) {
                              concordances[pair] = moments->concordance();
                              pearsons[pair] = moments->pearson().value_or(missing);
                          }
                      }
                      return Series{meanOfRated(concordances), meanOfRated(pearsons)};
                  }};
    for (const Columns& unit : units) {
        appendPairSums(sums.byUnit.emplace_back(), within(ratings, unit));
    }
    return sums;
}

} // namespace

Resampling::Resampling(const GoldStandard& gold, Columns columns)
    : columns(columns), units(bootstrapUnits(gold.panel, columns, gold.scheme.rate)), bootstrap(sizesOf(gold, units)) {}

QString Resampling::description() const {
    if (bootstrap.draws() == 0) {
        return Tr::tr("There are too few ratings for intervals.");
    }
    return (units.kind == BootstrapUnits::Kind::Videos
                ? Tr::tr("The 95 % intervals come from %1 bootstrap draws of the %2 videos.")
                : Tr::tr("The 95 % intervals come from %1 bootstrap draws of %2 blocks of the videos."))
        .arg(bootstrap.draws())
        .arg(units.columns.size());
}

Estimates estimateAlphas(const GoldStandard& gold, const Resampling& resampling, std::optional<std::size_t> without) {
    Estimates estimates;
    for (std::size_t index = 0; index < AlphaSource::count(gold); ++index) {
        const AlphaSource source(gold, index, resampling.columns, without);
        estimates.push_back({source.value(), source.interval(resampling.units, resampling.bootstrap)});
    }
    return estimates;
}

PairEstimates estimatePairs(const GoldStandard& gold, const Resampling& resampling) {
    const auto raters = gold.panel.raters.size();
    const Estimates all = estimatesOf(pairAlphaSums(gold, resampling.units, true), resampling.bootstrap);
    auto next = all.begin() + raters;
    PairEstimates estimates{{all.begin(), next}, std::vector<Estimates>(raters, Estimates(raters))};
    for (qsizetype a = 0; a < raters; ++a) {
        for (qsizetype b = a + 1; b < raters; ++b) {
            estimates.pairs[a][b] = estimates.pairs[b][a] = *next++;
        }
    }
    return estimates;
}

Estimates estimateRaterAlphas(const GoldStandard& gold, const Resampling& resampling) {
    return estimatesOf(pairAlphaSums(gold, resampling.units, false), resampling.bootstrap);
}

Estimates estimateDense(const GoldStandard& gold, const Agreement::Dense& dense, std::size_t dimension,
                        const Resampling& video) {
    const Signals ratings = gold.panel.ratings(dimension, video.columns);
    const std::vector<Columns> units = fromTheirStart(video.units);
    std::vector<Interval> intervals{AlphaSource(gold, dimension, video.columns).interval(video.units, video.bootstrap)};
    for (const UnitSums& sums : {correlationSums(ratings, units), intraclassSums(ratings, units)}) {
        std::ranges::copy(sums.intervals(video.bootstrap), std::back_inserter(intervals));
    }
    Estimates estimates;
    for (const DenseCoefficient& coefficient : denseCoefficients()) {
        const Statistic value = coefficient.pick(dense);
        estimates.push_back({value, value.defined() ? intervals[estimates.size()] : Interval()});
    }
    return estimates;
}

Interval intervalOfMean(const Estimates& videos, const Resampling& study) {
    Series values;
    double arm = 0;
    for (const auto& [statistic, interval] : videos) {
        if (statistic.defined()) {
            values.push_back(statistic.value);
            arm = std::hypot(arm, statistic.value - interval.low);
        }
    }
    const auto count = static_cast<double>(values.size());
    if (study.units.kind == BootstrapUnits::Kind::Blocks && !isMissing(arm)) {
        const double mean = meanOfRated(values);
        return Interval{mean - arm / count, mean + arm / count}.within(std::numeric_limits<double>::lowest(), 1);
    }
    return Bootstrap(Series(values.size(), 1.0))
        .interval([&](Bootstrap::Counts counts) {
            return std::inner_product(values.begin(), values.end(), counts.begin(), 0.0) / count;
        })
        .within(std::numeric_limits<double>::lowest(), 1);
}

} // namespace droll
