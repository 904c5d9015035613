#include "core/analysis/unit_sums.h"

namespace droll {
namespace {

Series totalOf(const std::vector<Series>& byUnit, Bootstrap::Counts counts) {
    Series total(byUnit.front().size(), 0.0);
    for (std::size_t unit = 0; unit < byUnit.size(); ++unit) {
        if (const double count = counts[unit]; count > 0) {
            const double* row = byUnit[unit].data();
            double* sums = total.data();
#pragma omp simd
            for (std::size_t index = 0; index < total.size(); ++index) {
                sums[index] += count * row[index];
            }
        }
    }
    return total;
}

} // namespace

Series UnitSums::values() const {
    return valuesOf(totalOf(byUnit, std::vector<std::uint32_t>(byUnit.size(), 1)));
}

std::vector<Interval> UnitSums::intervals(const Bootstrap& bootstrap) const {
    const Series estimates = values();
    std::vector<Series> replicates(estimates.size(), Series(bootstrap.draws()));
    for (std::size_t draw = 0; draw < bootstrap.draws(); ++draw) {
        const Series drawn = valuesOf(totalOf(byUnit, bootstrap.draw(draw)));
        for (std::size_t index = 0; index < drawn.size(); ++index) {
            replicates[index][draw] = drawn[index];
        }
    }
    std::vector<Interval> intervals(estimates.size());
    for (std::size_t index = 0; index < estimates.size(); ++index) {
        intervals[index] = bootstrap.interval(estimates[index], std::move(replicates[index]))
                               .within(std::numeric_limits<double>::lowest(), 1);
    }
    return intervals;
}

std::vector<Columns> fromTheirStart(const BootstrapUnits& units) {
    std::vector<Columns> runs = units.columns;
    for (Columns& run : runs) {
        run.first -= units.columns.front().first;
    }
    return runs;
}

} // namespace droll
