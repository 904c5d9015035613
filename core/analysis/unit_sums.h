#pragma once

#include "core/analysis/bootstrap.h"
#include "core/analysis/correlation.h"

// Every coefficient is a function of a few sums over frames. With those sums kept per unit, a bootstrap draw adds some
// rows and never touches a frame. Each function is defined beside its coefficient; its units count from the start of
// its ratings.
namespace droll {

struct UnitSums {
    std::vector<Series> byUnit; ///< All of one length.
    /// The coefficients of the rows' total; missing where undefined.
    std::function<Series(Signal total)> valuesOf;

    [[nodiscard]] Series values() const;
    /// One for each value. No coefficient of agreement is above 1, so no interval is.
    [[nodiscard]] std::vector<Interval> intervals(const Bootstrap& bootstrap) const;
};

/// The units, counted from the start of the first.
[[nodiscard]] std::vector<Columns> fromTheirStart(const BootstrapUnits& units);

template <class Value>
[[nodiscard]] std::vector<std::span<const Value>> within(std::vector<std::span<const Value>> rows, Columns columns) {
    for (std::span<const Value>& row : rows) {
        row = row.subspan(columns.first, columns.count);
    }
    return rows;
}

[[nodiscard]] UnitSums labelAlphaSums(const std::vector<Labels>& ratings, const std::vector<Columns>& units);
/// A draw keeps the whole data's ranks at the ordinal level. At the nominal and ratio levels, its expected disagreement
/// comes from a histogram, which is exact up to 64 distinct values.
[[nodiscard]] UnitSums alphaSums(const Signals& ratings, AlphaLevel level, const std::vector<Columns>& units);
/// Its values are the intraclass correlations in the order of iccNames, then rWG.
[[nodiscard]] UnitSums intraclassSums(const Signals& ratings, const std::vector<Columns>& units);

/// Appends the sums of every pair of raters, in the order (0, 1), (0, 2) … (1, 2) …
void appendPairSums(Series& sums, const Signals& ratings);
/// The moments of the pair with this index in a total of such sums.
[[nodiscard]] std::optional<PairMoments> momentsOfPair(Signal total, std::size_t pair);

} // namespace droll
