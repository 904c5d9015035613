#include "core/analysis/statistic.h"

#include "core/model/text.h"

#include <algorithm>

namespace droll {

QString Statistic::reason() const {
    switch (undefined) {
    case Undefined::No:
        break;
    case Undefined::NoSharedFrames:
        return Tr::tr("Too few frames were rated by two or more people. Have a second rater rate the same video.");
    case Undefined::NoVariation:
        return Tr::tr("The ratings do not vary, so there is nothing to agree on. Check that the sticks were moved.");
    case Undefined::NegativeValues:
        return Tr::tr("The ratio level needs a scale without negative values. Choose the interval level.");
    case Undefined::NoScale:
        return Tr::tr("This coefficient needs the rating scale, which z-scores have left. Switch them off.");
    }
    return {};
}

double meanOfRated(Signal values) {
    double sum = 0;
    double count = 0;
    for (const double value : values) {
        if (!isMissing(value)) {
            sum += value;
            ++count;
        }
    }
    return count > 0 ? sum / count : missing;
}

double medianInPlace(std::span<double> values) {
    if (values.empty()) {
        return missing;
    }
    // A stick mostly rests, so one value usually fills more than half; counting it is much quicker than selecting.
    const auto middle = values.begin() + std::ssize(values) / 2;
    if (2 * std::ranges::count(values, *middle) > std::ssize(values)) {
        return *middle;
    }
    std::ranges::nth_element(values, middle);
    return values.size() % 2 == 1 ? *middle : (*std::max_element(values.begin(), middle) + *middle) / 2;
}

bool anyRated(Signal values) {
    return std::ranges::any_of(values, [](double value) { return !isMissing(value); });
}

} // namespace droll
