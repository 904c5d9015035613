#pragma once

#include "core/model/time.h"

#include <QJsonObject>
#include <QRectF>
#include <QSize>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace droll {

/// The 68 points of the iBUG 300-W scheme, as x and y in pixels of the picture as it is displayed.
using FaceLandmarks = std::array<std::array<float, 2>, 68>;

/// A face in the picture at the middle of one frame.
struct SeenFace {
    std::size_t frame = 0;
    std::size_t track = 0; ///< The same for as long as one face is followed without a cut.
    QRectF box = {};       ///< In shares of the displayed picture, 0..1. It may reach past the edges.
    FaceLandmarks landmarks = {};

    bool operator==(const SeenFace&) const = default;
};

/// All faces of one video.
struct FaceTracks {
    FrameRate rate = {};
    QSize pictureSize = {};
    std::size_t frames = 0;
    std::vector<SeenFace> faces = {}; ///< Sorted by frame.
    /// By track, who it shows, as a number below the count of tracks. Nobody is twice in a frame.
    std::vector<std::size_t> people = {};
    QString grouping = {}; ///< The FaceChoice::grouping() by which the people were told apart.

    [[nodiscard]] std::span<const SeenFace> in(std::size_t frame) const;
    /// The face at this point of the picture, in this frame or else in one close by; null if there is none.
    [[nodiscard]] const SeenFace* at(Time time, QPointF point) const;
    bool operator==(const FaceTracks&) const = default;
};

/// A researcher's click on a face. It names a time and a place, not a track, so it holds when faces are found anew.
struct FaceCorrection {
    enum class Verdict : std::uint8_t {
        Subject,     ///< This person is the subject, and nobody else is.
        AlsoSubject, ///< So is this one: the subject after a cut, taken for someone else.
        NotSubject,  ///< This one track is not the subject.
    };

    Time time{};
    QPointF point = {}; ///< In shares of the displayed picture.
    Verdict verdict = Verdict::Subject;

    /// A click on the middle of this face.
    [[nodiscard]] static FaceCorrection on(const SeenFace& face, FrameRate rate, Verdict verdict);
    bool operator==(const FaceCorrection&) const = default;
};

/// What the researcher has said about the faces of one video.
struct FaceChoice {
    std::vector<FaceCorrection> corrections = {}; ///< Oldest first.
    QString embedder = {}; ///< The image model that tells people apart; empty to go by their colours.
    double likeness = 0.7; ///< The cosine of its vectors from which two tracks show one person.

    /// Stands for the embedder and its likeness; empty without one.
    [[nodiscard]] QString grouping() const;
    /// Empty for the default.
    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] static FaceChoice fromJson(const QJsonObject& json);
    bool operator==(const FaceChoice&) const = default;
};

/// By frame, the subject's face or null; the pointers lead into `tracks`. The subject is the person most on screen,
/// unless the corrections say otherwise.
[[nodiscard]] std::vector<const SeenFace*> subjectFaces(const FaceTracks& tracks,
                                                        std::span<const FaceCorrection> corrections);

/// The time of the picture that stands for a frame.
[[nodiscard]] Time middleOf(std::size_t frame, FrameRate rate);

} // namespace droll
