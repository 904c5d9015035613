#pragma once

#include "core/model/series.h"

#include <QString>

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace droll {

/// One rater's values, unit by unit; NaN is missing.
using Signal = std::span<const double>;
/// One signal per rater, all of one length.
using Signals = std::vector<Signal>;

/// Comparisons with a recipe's constants allow this much, so that a rating of exactly 0.05 survives its way through a
/// file.
inline constexpr double comparisonSlack = 1e-7;
/// A variance under this counts as none.
inline constexpr double smallestVariance = 1e-12;

/// A number, or the reason why there is none. An undefined statistic is never reported as 0 or 1.
struct Statistic {
    enum class Undefined : std::uint8_t { No, NoSharedFrames, NoVariation, NegativeValues, NoScale };

    double value = missing;
    Undefined undefined = Undefined::NoSharedFrames;

    [[nodiscard]] static Statistic of(double value) { return {value, Undefined::No}; }
    [[nodiscard]] static Statistic none(Undefined reason) { return {missing, reason}; }

    [[nodiscard]] bool defined() const { return undefined == Undefined::No; }
    /// The cause and what would help; empty if it is defined.
    [[nodiscard]] QString reason() const;
};

/// The mean of the values that are not missing; missing if all are.
[[nodiscard]] double meanOfRated(Signal values);
/// Reorders the values, none of which is missing. Missing if there are none.
[[nodiscard]] double medianInPlace(std::span<double> values);
[[nodiscard]] bool anyRated(Signal values);

/// Each rater's mean of score(a, b) over the others. A pair whose score is empty does not count, and a rater with no
/// pair is missing.
template <class PairScore>
[[nodiscard]] Series meanWithOthers(std::size_t raters, PairScore score) {
    Series means(raters, 0.0);
    std::vector<int> partners(raters, 0);
    for (std::size_t a = 0; a < raters; ++a) {
        for (std::size_t b = a + 1; b < raters; ++b) {
            if (const std::optional<double> value = score(a, b)) {
                for (const std::size_t rater : {a, b}) {
                    means[rater] += *value;
                    ++partners[rater];
                }
            }
        }
        means[a] = partners[a] > 0 ? means[a] / partners[a] : missing;
    }
    return means;
}

} // namespace droll
