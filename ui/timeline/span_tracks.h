#pragma once

#include "core/model/study.h"
#include "ui/timeline/rating_tracks.h"

namespace droll {

class Timeline;

/// The whole video with the timeline's range as a frame on it, which a drag moves.
[[nodiscard]] std::shared_ptr<Track> overviewTrack(const SharedRatings& ratings, Timeline& timeline);

/// The clips, whose edges can be dragged onto frame borders. `onEdit` gets them all when a drag ends.
[[nodiscard]] std::shared_ptr<Track> clipsTrack(std::vector<TimeRange> clips, FrameRate rate,
                                                std::function<void(const std::vector<TimeRange>&)> onEdit);

struct LabelledSpan {
    TimeRange time; ///< Empty for a moment.
    QString text;
    QColor colour = {}; ///< The theme's accent if it is not valid.
};

[[nodiscard]] std::shared_ptr<Track> spansTrack(const QString& id, const QString& title,
                                                std::vector<LabelledSpan> spans);

} // namespace droll
