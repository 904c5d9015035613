#pragma once

#include "core/model/face_tracks.h"

#include <QStringList>

namespace droll {

/// The set `face`. These are distances between landmarks and angles of the head, not FACS action units.
/// Distances are in units of the distance between the eyes, on the upright face. docs/features.md describes each.
struct ExpressionMeasures {
    static constexpr std::size_t width = 16;

    float smile;
    float mouthWidth;
    float mouthCorners;
    float mouthOpening;
    float mouthAsymmetry;
    float noseToLip;
    float jawDrop;
    float innerBrows;
    float outerBrows;
    float browAsymmetry;
    float browDistance;
    float eyeOpening;
    float eyeAsymmetry;
    float yaw;
    float pitch;
    float roll;

    [[nodiscard]] static ExpressionMeasures of(const FaceLandmarks& landmarks);
    [[nodiscard]] static QStringList columns();
    [[nodiscard]] std::array<float, width> row() const;
};

} // namespace droll
