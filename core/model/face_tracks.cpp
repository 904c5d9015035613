#include "core/model/face_tracks.h"

#include <QJsonArray>
#include <QLineF>
#include <QStringList>

#include <algorithm>

namespace droll {
namespace {

QStringList verdictNames() {
    return {"subject", "also", "not"};
}

/// Frames on screen decide. Among those who are there about as long, as on a podium, the largest face wins.
std::size_t personMostOnScreen(const FaceTracks& tracks) {
    constexpr double aboutAsLong = 0.9;
    std::vector<double> frames(tracks.people.size());
    std::vector<double> area(tracks.people.size());
    for (const SeenFace& face : tracks.faces) {
        frames[tracks.people[face.track]] += 1;
        area[tracks.people[face.track]] += face.box.width() * face.box.height();
    }
    const double most = std::ranges::max(frames);
    for (std::size_t person = 0; person < area.size(); ++person) {
        area[person] = frames[person] >= aboutAsLong * most ? area[person] : -1;
    }
    return static_cast<std::size_t>(std::ranges::max_element(area) - area.begin());
}

} // namespace

Time middleOf(std::size_t frame, FrameRate rate) {
    return fromSeconds((static_cast<double>(frame) + 0.5) / rate.hertz());
}

std::span<const SeenFace> FaceTracks::in(std::size_t frame) const {
    const auto first = std::ranges::lower_bound(faces, frame, {}, &SeenFace::frame);
    return {first, std::ranges::upper_bound(first, faces.end(), frame, {}, &SeenFace::frame)};
}

const SeenFace* FaceTracks::at(Time time, QPointF point) const {
    const std::size_t middle = rate.frameAt(time);
    const auto distance = [&](const SeenFace& face) { return QLineF(face.box.center(), point).length(); };
    for (const std::size_t frame : {middle, middle + 1, middle - std::min<std::size_t>(middle, 1)}) {
        const SeenFace* nearest = nullptr;
        for (const SeenFace& face : in(frame)) {
            if (face.box.contains(point) && (nearest == nullptr || distance(face) < distance(*nearest))) {
                nearest = &face;
            }
        }
        if (nearest != nullptr) {
            return nearest;
        }
    }
    return nullptr;
}

FaceCorrection FaceCorrection::on(const SeenFace& face, FrameRate rate, Verdict verdict) {
    return {middleOf(face.frame, rate), face.box.center(), verdict};
}

QString FaceChoice::grouping() const {
    return embedder.isEmpty() ? QString() : embedder + ' ' + QString::number(likeness);
}

QJsonObject FaceChoice::toJson() const {
    QJsonObject json;
    QJsonArray clicks;
    for (const FaceCorrection& correction : corrections) {
        clicks.append(QJsonObject{{"time", toSeconds(correction.time)},
                                  {"x", correction.point.x()},
                                  {"y", correction.point.y()},
                                  {"verdict", verdictNames().at(static_cast<int>(correction.verdict))}});
    }
    if (!clicks.isEmpty()) {
        json["corrections"] = clicks;
    }
    if (!embedder.isEmpty()) {
        json["embedder"] = embedder;
        json["likeness"] = likeness;
    }
    return json;
}

FaceChoice FaceChoice::fromJson(const QJsonObject& json) {
    FaceChoice choice;
    for (const QJsonValue click : json["corrections"].toArray()) {
        const qsizetype verdict = verdictNames().indexOf(click["verdict"].toString());
        const double seconds = click["time"].toDouble(-1);
        if (verdict >= 0 && seconds >= 0 && seconds <= toSeconds(longestVideo)) {
            choice.corrections.push_back({fromSeconds(seconds),
                                          {click["x"].toDouble(), click["y"].toDouble()},
                                          static_cast<FaceCorrection::Verdict>(verdict)});
        }
    }
    choice.embedder = json["embedder"].toString();
    choice.likeness = json["likeness"].toDouble(choice.likeness);
    return choice;
}

std::vector<const SeenFace*> subjectFaces(const FaceTracks& tracks, std::span<const FaceCorrection> corrections) {
    std::vector<const SeenFace*> chosen(tracks.frames);
    if (tracks.faces.empty()) {
        return chosen;
    }
    // By track, 0 if it is not the subject. The higher claim wins a frame that shows two.
    std::vector<int> claims(tracks.people.size());
    int latest = 0;
    const auto claim = [&](std::size_t person) {
        ++latest;
        for (std::size_t track = 0; track < claims.size(); ++track) {
            claims[track] = tracks.people[track] == person ? latest : claims[track];
        }
    };
    claim(personMostOnScreen(tracks));
    for (const FaceCorrection& correction : corrections) {
        const SeenFace* face = tracks.at(correction.time, correction.point);
        if (face == nullptr) {
            continue;
        }
        switch (correction.verdict) {
        case FaceCorrection::Verdict::Subject:
            std::ranges::fill(claims, 0);
            [[fallthrough]];
        case FaceCorrection::Verdict::AlsoSubject:
            claim(tracks.people[face->track]);
            break;
        case FaceCorrection::Verdict::NotSubject:
            claims[face->track] = 0;
            break;
        }
    }
    for (const SeenFace& face : tracks.faces) {
        const SeenFace*& best = chosen[face.frame];
        if (claims[face.track] > (best == nullptr ? 0 : claims[best->track])) {
            best = &face;
        }
    }
    return chosen;
}

} // namespace droll
