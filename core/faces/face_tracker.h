#pragma once

#include "core/faces/face_scan.h"

#include <functional>

namespace droll {

/// Links the faces of a video into tracks, and the tracks into people by their colours.
class FaceTracker {
public:
    FaceTracker(FrameRate rate, QSize pictureSize, std::size_t frames) : tracks_{rate, pictureSize, frames} {}

    /// Whole frames, each later than all before.
    void add(std::span<const Sighting> sightings);
    [[nodiscard]] FaceTracks finish();

private:
    struct Track {
        FaceColours colours;
        Sighting last;
    };

    void addFrame(std::span<const Sighting> sightings);

    FaceTracks tracks_;
    std::vector<Track> known_;
    /// The tracks that were seen lately enough to go on.
    std::vector<std::size_t> open_;
};

/// Sets `tracks.people`. Longest first, each track joins the person whose longest track is nearest, if that is within
/// `furthest` and they are never on screen together.
void groupPeople(FaceTracks& tracks, const std::function<double(std::size_t, std::size_t)>& distance, double furthest);

} // namespace droll
