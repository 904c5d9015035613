#include "core/formats/value_report.h"

#include "core/model/text.h"

namespace droll {
namespace {

bool isMostlyPastRange(const Scaler& counts) {
    return 4 * counts.clamped > counts.nonZero;
}

/// The least whole number up to 10, or else 1, 2 or 5 times a power of ten, that is not under `size`.
double roundBound(double size) {
    if (size <= 10) {
        return std::ceil(size);
    }
    const double power = std::pow(10, std::floor(std::log10(size)));
    const double leading = size / power;
    return power * (leading <= 1 ? 1 : leading <= 2 ? 2 : leading <= 5 ? 5 : 10);
}

Problem pastRange(const Scaler& counts, const QString& place) {
    const double high = roundBound(std::max(counts.most, -counts.least));
    const double low = counts.least < 0 ? -high : 0;
    const auto text = [](double number) { return QString::number(number, 'g', 9); };
    return {Tr::tr("Over a quarter of the ratings lie past the range %1:%2; they run from %3 to %4.")
                .arg(text(counts.range.low), text(counts.range.high), text(counts.least), text(counts.most)),
            Tr::tr("Give the range, which seems to be %1:%2. If the file states a magnitude or a range, correct that.")
                .arg(text(low), text(high)),
            place};
}

} // namespace

void reportValues(const std::vector<PlacedScaler>& scalers, const ReadOptions& options, ReadReport& report) {
    Scaler all;
    const PlacedScaler* worst = &scalers.front();
    for (const PlacedScaler& placed : scalers) {
        const Scaler& own = placed.scaler;
        if (std::ranges::find(report.ranges, own.range) == report.ranges.end()) {
            report.ranges.push_back(own.range);
        }
        report.values += own.values;
        report.missingValues += own.missingValues;
        all.nonZero += own.nonZero;
        all.clamped += own.clamped;
        all.least = std::min(all.least, own.least);
        all.most = std::max(all.most, own.most);
        worst = own.clamped > worst->scaler.clamped ? &placed : worst;
        if (isMostlyPastRange(own)) {
            report.warnings.push_back(pastRange(own, placed.place));
        }
    }
    report.clampedValues = all.clamped;
    if (isMostlyPastRange(all)) {
        all.range = worst->scaler.range;
        throw Error(pastRange(report.ranges.size() == 1 ? all : worst->scaler, worst->place));
    }
    if (options.range && std::ranges::count(report.ranges, *options.range) == 0) {
        report.warnings.push_back(
            {Tr::tr("The ratings were not read on the given range, because the files state their own.")});
    }
    if (const ValueRange range = options.range.value_or(ValueRange());
        options.rangeInherited && report.ranges == std::vector{range} && std::max(-range.low, range.high) > 1 &&
        all.nonZero > 0 && all.least >= -1 && all.most <= 1) {
        report.warnings.push_back(
            {Tr::tr("All ratings lie between -1 and 1, yet they were read on the study's range, %1:%2.")
                 .arg(range.low)
                 .arg(range.high),
             Tr::tr("If their scale is another, import them again with its range.")});
    }
    if (!options.range && report.ranges == std::vector{ValueRange()} && all.least >= 0 &&
        2 * all.nonZero > report.values) {
        report.warnings.push_back({Tr::tr("No rating is below 0, yet the range was taken as -1:1."),
                                   Tr::tr("If the scale runs from 0 to 1, give the range 0:1.")});
    }
}

} // namespace droll
