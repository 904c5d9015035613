#include "core/model/calibration.h"

#include "core/model/json_fields.h"

#include <algorithm>

namespace droll {

Point Calibration::apply(RawAxes raw, std::size_t dimensions) const {
    Point point{};
    for (std::size_t d = 0; d < dimensions; ++d) {
        const Axis& axis = axes[d];
        const double offset = raw[d] - axis.centre;
        const double reach = std::max(1.0, offset < 0 ? axis.centre - axis.low : axis.high - axis.centre);
        const double share = std::max(0.0, (std::abs(offset) / reach - deadZone) / (1 - deadZone));
        point[d] = share > 0 && (offset < 0) != axis.inverted ? -share : share;
    }
    const double longer = std::max(std::abs(point[0]), std::abs(point[1]));
    const double stretch = circleToSquare && longer > 0 ? std::hypot(point[0], point[1]) / longer : 1;
    return {std::clamp(point[0] * stretch, -1.0, 1.0),
            dimensions == 1 ? missing : std::clamp(point[1] * stretch, -1.0, 1.0)};
}

QJsonObject Calibration::toJson() const {
    const auto axisJson = [](const Axis& axis) {
        return QJsonObject{
            {"centre", axis.centre}, {"low", axis.low}, {"high", axis.high}, {"inverted", axis.inverted}};
    };
    return {{"x", axisJson(axes[0])},
            {"y", axisJson(axes[1])},
            {"dead_zone", deadZone},
            {"circle_to_square", circleToSquare}};
}

Calibration Calibration::fromJson(const QJsonObject& json) {
    constexpr double rawLimit = 32768;
    Calibration calibration;
    JsonFields fields(json);
    for (std::size_t d = 0; d < mostDimensions; ++d) {
        Axis& axis = calibration.axes[d];
        JsonFields axisFields(fields.object(d == 0 ? "x" : "y"));
        axisFields.read("centre", axis.centre, -rawLimit, rawLimit);
        axisFields.read("low", axis.low, -rawLimit, rawLimit);
        axisFields.read("high", axis.high, -rawLimit, rawLimit);
        axisFields.read("inverted", axis.inverted);
        axisFields.finish();
    }
    fields.read("dead_zone", calibration.deadZone, 0, 0.9);
    fields.read("circle_to_square", calibration.circleToSquare);
    fields.finish();
    return calibration;
}

} // namespace droll
