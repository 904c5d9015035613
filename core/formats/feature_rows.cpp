#include "core/formats/feature_rows.h"

#include "core/formats/table_limits.h"

#include <algorithm>
#include <cmath>

namespace droll {
namespace {

Error infiniteCell(const Rows& rows, std::size_t column) {
    return rows.error(Tr::tr("The value in column %1 is infinite or too large.").arg(column + 1),
                      Tr::tr("Make the features again, or write NaN where a value is missing."));
}

} // namespace

void readFeatureCells(const Rows& rows, Numbers& numbers, std::span<const std::size_t> columns,
                      std::span<float> values) {
    std::size_t index = 0;
    try {
        for (; index < columns.size(); ++index) {
            values[index] = static_cast<float>(numbers.value(columns[index]));
            if (std::isinf(values[index])) [[unlikely]] {
                throw infiniteCell(rows, columns[index]);
            }
        }
    } catch (const Error&) {
        const std::string key = keyOf(rows.cell(columns[index]));
        if (key == "inf" || key == "+inf" || key == "infinity") {
            throw infiniteCell(rows, columns[index]);
        }
        throw;
    }
}

QStringList featureNames(const Header& header, std::span<const std::size_t> columns) {
    QStringList names;
    if (!std::ranges::all_of(columns, [&](std::size_t column) { return looksNumeric(header.key(column)); })) {
        for (const std::size_t column : columns) {
            names.append(header.name(column));
        }
    }
    return names;
}

void requireSameColumns(const FeatureKind& kind, const QString& place, const FeatureKind& earlier,
                        const QString& earlierPlace) {
    const QString remedy = Tr::tr("Make all files of a feature set with the same settings.");
    if (kind.width != earlier.width) {
        throw Error(Tr::tr("The features are %1 wide here, but %2 wide in %3.")
                        .arg(QString::number(kind.width), QString::number(earlier.width), earlierPlace),
                    remedy, place);
    }
    for (qsizetype column = 0; column < std::min(kind.columns.size(), earlier.columns.size()); ++column) {
        if (kind.columns[column].compare(earlier.columns[column], Qt::CaseInsensitive) != 0) {
            throw Error(Tr::tr("The column “%1” stands where %2 has “%3”.")
                            .arg(kind.columns[column], earlierPlace, earlier.columns[column]),
                        remedy, place);
        }
    }
}

void requireFewFeatures(std::size_t frames, std::size_t width, const QString& place) {
    if (frames * width > mostFeatureValues) {
        throw Error(Tr::tr("%1 frames of %2 features are more than %3 million values for one video.")
                        .arg(frames)
                        .arg(width)
                        .arg(mostFeatureValues / 1'000'000),
                    Tr::tr("Check the unit of the times. If it is right, lower the frame rate or take fewer columns."),
                    place);
    }
}

void FeatureGaps::add(Time gap, FrameRate rate, std::size_t width, const QString& place) {
    if (gap > std::chrono::minutes(1) && (values_ += rate.frameAt(gap) * width) > mostEmptyFeatureValues) {
        throw Error(Tr::tr("No row starts here for %1. Such gaps would fill more than %2 million values.")
                        .arg(clockText(gap))
                        .arg(mostEmptyFeatureValues / 1'000'000),
                    Tr::tr("Check the unit of the times, and that they count from each video's start."), place);
    }
}

FrameRows ontoFrames(std::span<const TimeRange> times, const FeatureMatrix& rows, FrameRate rate) {
    const std::size_t width = rows.width();
    if (times.empty()) {
        return {0, {std::vector<float>(), width}};
    }
    const std::size_t first = rate.firstFrameCentredFrom(times.front().start);
    const std::size_t past = std::max(first, rate.firstFrameCentredFrom(times.back().end + Time(1)));
    requireFewFeatures(past - first, width, {});
    std::vector<float> values((past - first) * width);
    std::vector<double> sums(width);
    std::vector<double> weights(width);
    std::size_t row = 0;
    for (std::size_t frame = first; frame < past; ++frame) {
        const TimeRange span{rate.startOf(frame), rate.startOf(frame + 1)};
        std::ranges::fill(sums, 0);
        std::ranges::fill(weights, 0);
        while (row < times.size() && times[row].end <= span.start) {
            ++row;
        }
        for (std::size_t at = row; at < times.size() && times[at].start < span.end; ++at) {
            const auto weight = static_cast<double>(
                (std::min(times[at].end, span.end) - std::max(times[at].start, span.start)).count());
            const std::span<const float> given = rows.row(at);
            for (std::size_t column = 0; column < width; ++column) {
                const bool there = !std::isnan(given[column]);
                sums[column] += there ? weight * given[column] : 0;
                weights[column] += there ? weight : 0;
            }
        }
        const auto enough = static_cast<double>((span.length() / 2).count());
        for (std::size_t column = 0; column < width; ++column) {
            values[(frame - first) * width + column] =
                weights[column] >= enough ? static_cast<float>(sums[column] / weights[column]) : missingFeature;
        }
    }
    return {first, {std::move(values), width}};
}

std::vector<TimeRange> timesInVideo(std::vector<TimeRange> times, std::optional<TimeRange> clip) {
    if (clip) {
        for (TimeRange& time : times) {
            time = {std::min(clip->start + time.start, clip->end), std::min(clip->start + time.end, clip->end)};
        }
    }
    return times;
}

std::vector<TimeRange> timesAtRate(std::size_t rows, double hertz) {
    std::vector<TimeRange> times(rows);
    for (std::size_t row = 0; row < rows; ++row) {
        times[row] = {fromSeconds(static_cast<double>(row) / hertz), fromSeconds(static_cast<double>(row + 1) / hertz)};
    }
    return times;
}

} // namespace droll
