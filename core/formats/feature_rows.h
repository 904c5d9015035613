#pragma once

#include "core/formats/numbers.h"
#include "core/model/features.h"

// What all readers of features share.
#include <atomic>

namespace droll {

inline constexpr float missingFeature = std::numeric_limits<float>::quiet_NaN();

/// Reads these cells of the row that `rows` is on. Throws Error for one that is infinite or no number.
void readFeatureCells(const Rows& rows, Numbers& numbers, std::span<const std::size_t> columns,
                      std::span<float> values);

/// Empty where the names only count the columns.
[[nodiscard]] QStringList featureNames(const Header& header, std::span<const std::size_t> columns);

/// Throws Error, placed at `place`, unless features have the width and names of those in `earlierPlace`.
void requireSameColumns(const FeatureKind& kind, const QString& place, const FeatureKind& earlier,
                        const QString& earlierPlace);

/// Throws Error, placed at `place`, if this many frames of this width are more than one video or clip may have.
void requireFewFeatures(std::size_t frames, std::size_t width, const QString& place);

/// Counts the values that late time stamps would make out of nothing, before they are allocated. Safe on any thread.
class FeatureGaps {
public:
    /// For two stamps that lie this far apart; up to a minute is free. Throws Error past the limit.
    void add(Time gap, FrameRate rate, std::size_t width, const QString& place);

private:
    std::atomic<std::size_t> values_ = 0;
};

/// Rows of a video from one frame on.
struct FrameRows {
    std::size_t firstFrame = 0;
    FeatureMatrix rows = {};
};

/// Puts rows with these times, which rise and do not overlap, onto frames. A value is the time-weighted mean of those
/// that cover its frame, and missing if they cover under half of it. Throws Error for too many.
[[nodiscard]] FrameRows ontoFrames(std::span<const TimeRange> times, const FeatureMatrix& rows, FrameRate rate);

/// Times that count from a clip's start as times of its video, cut off at the clip's end. Without a clip they stay.
[[nodiscard]] std::vector<TimeRange> timesInVideo(std::vector<TimeRange> times, std::optional<TimeRange> clip);

/// The times of rows that follow each other from 0 on.
[[nodiscard]] std::vector<TimeRange> timesAtRate(std::size_t rows, double hertz);

} // namespace droll
