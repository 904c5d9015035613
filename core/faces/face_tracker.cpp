#include "core/faces/face_tracker.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <tuple>

namespace droll {
namespace {

// Between FaceColours. In one studio, pictures of one person were up to 8 apart, and those of two people from 18.
constexpr double furthestWithinTrack = 16;
constexpr double furthestWithinPerson = 15;
constexpr double longestGapSeconds = 2;

/// How far the box has moved, in its own sizes; infinite if it has changed its size as only a cut does.
double jumpBetween(const QRectF& a, const QRectF& b) {
    constexpr double mostGrowth = 1.5;
    if (std::max(a.height(), b.height()) > mostGrowth * std::min(a.height(), b.height())) {
        return std::numeric_limits<double>::infinity();
    }
    const QPointF shift = b.center() - a.center();
    return std::hypot(shift.x() / a.width(), shift.y() / a.height());
}

} // namespace

void FaceTracker::add(std::span<const Sighting> sightings) {
    for (auto first = sightings.begin(); first != sightings.end();) {
        const auto end = std::find_if(first, sightings.end(),
                                      [&](const Sighting& other) { return other.face.frame != first->face.frame; });
        addFrame({first, end});
        first = end;
    }
}

void FaceTracker::addFrame(std::span<const Sighting> sightings) {
    const std::size_t oldest = 1 + tracks_.rate.framesIn(longestGapSeconds);
    std::erase_if(open_,
                  [&](std::size_t track) { return known_[track].last.face.frame + oldest < sightings[0].face.frame; });
    std::vector<std::tuple<double, std::size_t, std::size_t>> pairs;
    for (std::size_t index = 0; index < sightings.size(); ++index) {
        for (const std::size_t track : open_) {
            const Sighting& last = known_[track].last;
            const double jump = jumpBetween(last.face.box, sightings[index].face.box);
            const FaceColours& colours = sightings[index].colours;
            if (jump < 1 && std::min(colours.distanceTo(last.colours), colours.distanceTo(known_[track].colours)) <
                                furthestWithinTrack) {
                pairs.emplace_back(jump, index, track);
            }
        }
    }
    std::ranges::sort(pairs);
    std::vector<std::optional<std::size_t>> trackOf(sightings.size());
    for (const auto& [jump, index, track] : pairs) {
        if (!trackOf[index] && std::ranges::find(trackOf, std::optional(track)) == trackOf.end()) {
            trackOf[index] = track;
        }
    }
    for (std::size_t index = 0; index < sightings.size(); ++index) {
        const std::size_t track = trackOf[index].value_or(known_.size());
        if (track == known_.size()) {
            known_.emplace_back();
            open_.push_back(track);
        }
        known_[track].colours.add(sightings[index].colours);
        known_[track].last = sightings[index];
        tracks_.faces.push_back(sightings[index].face);
        tracks_.faces.back().track = track;
    }
}

FaceTracks FaceTracker::finish() {
    tracks_.people.resize(known_.size());
    groupPeople(
        tracks_, [&](std::size_t a, std::size_t b) { return known_[a].colours.distanceTo(known_[b].colours); },
        furthestWithinPerson);
    return std::move(tracks_);
}

void groupPeople(FaceTracks& tracks, const std::function<double(std::size_t, std::size_t)>& distance, double furthest) {
    std::vector<std::vector<std::size_t>> framesOf(tracks.people.size());
    for (const SeenFace& face : tracks.faces) {
        framesOf[face.track].push_back(face.frame);
    }
    std::vector<std::size_t> order(framesOf.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t track) { return framesOf[track].size(); });

    std::vector<std::size_t> longestTracks;
    std::vector<std::set<std::size_t>> onScreen;
    for (const std::size_t track : order) {
        std::size_t best = longestTracks.size();
        double nearest = furthest;
        for (std::size_t person = 0; person < longestTracks.size(); ++person) {
            const double apart = distance(track, longestTracks[person]);
            if (apart <= nearest && std::ranges::none_of(framesOf[track], [&](std::size_t frame) {
                    return onScreen[person].contains(frame);
                })) {
                best = person;
                nearest = apart;
            }
        }
        if (best == longestTracks.size()) {
            longestTracks.push_back(track);
            onScreen.emplace_back();
        }
        onScreen[best].insert(framesOf[track].begin(), framesOf[track].end());
        tracks.people[track] = best;
    }
}

} // namespace droll
