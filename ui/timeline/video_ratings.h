#pragma once

#include "core/analysis/gold_standard.h"
#include "core/model/trace.h"

namespace droll {

/// One video's ratings and gold standard as traces over media time, for the tracks and the quadrant.
struct VideoRatings {
    struct Rater {
        QString name;
        Trace trace;
        bool excluded = false;
    };
    /// A run of windows with one verdict, or of frames in one quadrant.
    struct Span {
        TimeRange time;
        std::optional<Style> style; ///< Empty where the gold standard is unknown.
        bool ruled = false;
    };

    Scheme scheme;
    ValueRange scale;
    bool sparse = true;
    double reach = 1; ///< The largest magnitude, and 1 at least; z-scores pass it.
    std::vector<Rater> raters;
    Trace fused;
    Trace votes; ///< The window's votes, then the number of voters.
    Trace disagreement;
    std::vector<Span> gold; ///< Sorted, and not overlapping.

    /// Where the last rating ends.
    [[nodiscard]] Time end() const;
    /// Null where there is no humor, and outside clips.
    [[nodiscard]] const Span* goldAt(Time time) const;
    /// "sentiment 0.42, direction -0.10", in the study's scale.
    [[nodiscard]] QString describe(const Point& point) const;
};

enum class RaterValues : std::uint8_t { Cleaned, AsRated, None };

/// `gold` may be null. Cleaned values are those that the gold standard was made from; outside clips, and for excluded
/// takes, there are only those as rated.
[[nodiscard]] std::shared_ptr<const VideoRatings> videoRatings(const Study& study, const GoldStandard* gold,
                                                               const QString& video,
                                                               RaterValues values = RaterValues::Cleaned);

/// The time that stands for a window where windows are drawn side by side: its middle part, as long as their step.
[[nodiscard]] TimeRange ownTimeOf(std::span<const TimeRange> windows, std::size_t index);

} // namespace droll
