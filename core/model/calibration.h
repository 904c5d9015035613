#pragma once

#include "core/model/series.h"

#include <QJsonObject>

#include <array>
#include <cstdint>

namespace droll {

/// The two axes as the device gave them: −32768..32767, with up negative.
using RawAxes = std::array<std::int16_t, mostDimensions>;

/// Turns raw axes into ratings. It is stored with each pass and applied when reading, so raw values are never lost.
struct Calibration {
    struct Axis {
        double centre = 0; ///< In raw units, as are the two ends.
        double low = -32767;
        double high = 32767;
        bool inverted = false;

        bool operator==(const Axis&) const = default;
    };

    std::array<Axis, mostDimensions> axes{Axis{}, Axis{.inverted = true}};
    /// Per axis, as a share of its throw. The rest of the throw is stretched to 0..1, so there is no jump at its edge.
    double deadZone = 0.08;
    /// Stretches a round gate along each ray, so that it reaches the square's corners.
    bool circleToSquare = false;

    /// For a scheme of one dimension the second axis counts for nothing, and its rating is missing.
    [[nodiscard]] Point apply(RawAxes raw, std::size_t dimensions = mostDimensions) const;

    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] static Calibration fromJson(const QJsonObject& json);
    bool operator==(const Calibration&) const = default;
};

} // namespace droll
