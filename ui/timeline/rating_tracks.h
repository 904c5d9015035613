#pragma once

#include "ui/timeline/track.h"
#include "ui/timeline/video_ratings.h"

namespace droll {

using SharedRatings = std::shared_ptr<const VideoRatings>;

/// Spans coloured by style, hatched where unknown, and underlined where ruled.
[[nodiscard]] std::shared_ptr<Track> goldTrack(const SharedRatings& ratings, const QString& id, const QString& title);
[[nodiscard]] std::shared_ptr<Track> disagreementTrack(const SharedRatings& ratings);

/// A lane per rater, coloured by style and hatched where missing; each dimension from y to x, with the raters faint and
/// the fused ratings bold; and the gold standard.
[[nodiscard]] Tracks ratingTracks(const SharedRatings& ratings);

/// Paints the gold standard's spans into the view's area.
void paintGoldSpans(QPainter& painter, const TrackView& view, const VideoRatings& ratings, bool withNames);
/// Paints a trace's first dimension, in 0..1, as bars from the area's bottom.
void paintBars(QPainter& painter, const TrackView& view, const Trace& trace, const QColor& colour);

} // namespace droll
