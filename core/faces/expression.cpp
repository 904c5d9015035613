#include "core/faces/expression.h"

#include "core/faces/face_geometry.h"

#include <QtMath>

#include <algorithm>
#include <bit>
#include <cmath>

namespace droll {

ExpressionMeasures ExpressionMeasures::of(const FaceLandmarks& landmarks) {
    const HeadPose pose = headPoseOf(landmarks);
    // Turning the head brings the eyes, which are the unit, closer together; nodding shortens what is upright.
    const auto shortening = [](double degrees) { return std::max(std::cos(qDegreesToRadians(degrees)), 0.7); };
    const QTransform toFace =
        faceToPicture(landmarks).inverted() * QTransform::fromScale(1, shortening(pose.yaw) / shortening(pose.pitch));
    const auto x = [&](std::size_t index) {
        return static_cast<float>(toFace.map(meanLandmark(landmarks, index, index)).x());
    };
    const auto meanY = [&](std::size_t first, std::size_t last) {
        return static_cast<float>(toFace.map(meanLandmark(landmarks, first, last)).y());
    };
    const auto y = [&](std::size_t index) { return meanY(index, index); };

    constexpr float mouthWidthAtRest = 0.8F;
    const float mouthWidth = x(54) - x(48);
    const float mouthCorners = (y(62) + y(66) - y(48) - y(54)) / 2;
    const float leftEye = meanY(40, 41) - meanY(37, 38);
    const float rightEye = meanY(46, 47) - meanY(43, 44);
    return {.smile = mouthWidth - mouthWidthAtRest + mouthCorners,
            .mouthWidth = mouthWidth,
            .mouthCorners = mouthCorners,
            .mouthOpening = std::max(meanY(65, 67) - meanY(61, 63), 0.0F),
            .mouthAsymmetry = y(48) - y(54),
            .noseToLip = y(51) - y(33),
            .jawDrop = y(8) - y(33),
            .innerBrows = -(meanY(20, 21) + meanY(22, 23)) / 2,
            .outerBrows = -(meanY(17, 18) + meanY(25, 26)) / 2,
            .browAsymmetry = meanY(17, 21) - meanY(22, 26),
            .browDistance = x(22) - x(21),
            .eyeOpening = (leftEye + rightEye) / 2,
            .eyeAsymmetry = rightEye - leftEye,
            .yaw = static_cast<float>(pose.yaw),
            .pitch = static_cast<float>(pose.pitch),
            .roll = static_cast<float>(pose.roll)};
}

QStringList ExpressionMeasures::columns() {
    return {"smile",         "mouth_width", "mouth_corners", "mouth_opening",  "mouth_asymmetry", "nose_to_lip",
            "jaw_drop",      "inner_brows", "outer_brows",   "brow_asymmetry", "brow_distance",   "eye_opening",
            "eye_asymmetry", "head_yaw",    "head_pitch",    "head_roll"};
}

std::array<float, ExpressionMeasures::width> ExpressionMeasures::row() const {
    return std::bit_cast<std::array<float, width>>(*this);
}

} // namespace droll
