#include "core/analysis/metrics.h"

#include "core/analysis/correlation.h"

namespace droll {
namespace {

class AucOfCounts {
public:
    explicit AucOfCounts(std::span<const Observation> observations) {
        std::vector<Observation> sorted(observations.begin(), observations.end());
        std::ranges::sort(sorted, {}, &Observation::value);
        for (auto tie = sorted.begin(); tie != sorted.end();) {
            const auto past =
                std::find_if(tie, sorted.end(), [&](const auto& next) { return next.value != tie->value; });
            const std::size_t below = negativeUnits_.size();
            const std::size_t firstPositive = positives_.size();
            for (; tie != past; ++tie) {
                if (tie->truth == 1) {
                    positives_.push_back({tie->unit, below, below});
                } else {
                    negativeUnits_.push_back(tie->unit);
                }
            }
            for (Positive& positive : std::span(positives_).subspan(firstPositive)) {
                positive.negativesUpTo = negativeUnits_.size();
            }
        }
        negativesBefore_.resize(negativeUnits_.size() + 1);
    }

    double operator()(Bootstrap::Counts counts) {
        std::uint64_t negatives = 0;
        for (std::size_t rank = 0; rank < negativeUnits_.size(); ++rank) {
            negatives += counts[negativeUnits_[rank]];
            negativesBefore_[rank + 1] = negatives;
        }
        std::uint64_t positives = 0;
        std::uint64_t halfWins = 0;
        for (const auto& [unit, below, upTo] : positives_) {
            positives += counts[unit];
            halfWins += counts[unit] * (negativesBefore_[below] + negativesBefore_[upTo]);
        }
        const std::uint64_t pairs = positives * negatives;
        return pairs == 0 ? missing : static_cast<double>(halfWins) / static_cast<double>(2 * pairs);
    }

private:
    struct Positive {
        std::uint32_t unit;
        std::size_t negativesBelow;
        std::size_t negativesUpTo; ///< With those that tie.
    };

    std::vector<std::uint32_t> negativeUnits_; ///< By rising value.
    std::vector<Positive> positives_;
    std::vector<std::uint64_t> negativesBefore_;
};

} // namespace

Metric aucMetric(std::span<const Observation> observations) {
    return AucOfCounts(observations);
}

Metric cccMetric(std::span<const Observation> observations, std::size_t units) {
    using Sums = std::array<double, 6>;
    // CCC does not change with a common origin, and one near the data keeps the squares exact.
    const double origin = observations.empty() ? 0 : observations.front().truth;
    std::vector<Sums> byUnit(units);
    for (const Observation& observation : observations) {
        const double x = observation.truth - origin;
        const double y = observation.value - origin;
        Sums& sums = byUnit[observation.unit];
        std::ranges::transform(sums, Sums{1, x, y, x * x, y * y, x * y}, sums.begin(), std::plus());
    }
    return [byUnit = std::move(byUnit)](Bootstrap::Counts counts) {
        Sums total{};
        for (std::size_t unit = 0; unit < byUnit.size(); ++unit) {
            for (std::size_t term = 0; term < total.size(); ++term) {
                total[term] += counts[unit] * byUnit[unit][term];
            }
        }
        const auto [n, sumX, sumY, squaresX, squaresY, products] = total;
        const double x = sumX / n;
        const double y = sumY / n;
        const PairMoments moments{n, x, y, squaresX / n - x * x, squaresY / n - y * y, products / n - x * y};
        return moments.varianceA > smallestVariance ? moments.concordance() : missing;
    };
}

} // namespace droll
