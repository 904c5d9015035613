#include "core/analysis/spread.h"

#include <cmath>

namespace droll {
namespace {

double deviationAround(double mean, Signal values) {
    double squares = 0;
    double count = 0;
    for (const double value : values) {
        if (!isMissing(value)) {
            squares += (value - mean) * (value - mean);
            ++count;
        }
    }
    return count > 0 ? std::sqrt(squares / count) : missing;
}

} // namespace

double deviationOfRated(Signal values) {
    return deviationAround(meanOfRated(values), values);
}

bool standardise(std::span<double> values) {
    const double mean = meanOfRated(values);
    const double deviation = deviationAround(mean, values);
    const double factor = deviation * deviation > smallestVariance ? 1 / deviation : 0;
    for (double& value : values) {
        value = (value - mean) * factor;
    }
    return factor > 0;
}

} // namespace droll
