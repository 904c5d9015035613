#pragma once

#include "core/model/calibration.h"
#include "core/model/trace.h"

#include <QString>

#include <vector>

namespace droll {

/// The stick moved to `axes` at `time`, and stayed there until the next change.
struct StickChange {
    Time time{};
    RawAxes axes{};

    bool operator==(const StickChange&) const = default;
};

/// An unbroken span of media time that one rater recorded. A take is its passes; the latest wins where they overlap.
struct Pass {
    QString uid; ///< A UUID, the same in every copy of the study.
    QString rater;
    QString video;
    TimeRange span = {};
    QString device = {}; ///< Its name for people: a gamepad's, "mouse" or "keyboard".
    Calibration calibration = {};
    double speed = 1;
    /// Rising in time; the first is at span.start. Changes at or after span.end count for nothing.
    std::vector<StickChange> changes = {};

    /// The calibrated ratings, for a scheme of one or two dimensions.
    [[nodiscard]] Trace trace(std::size_t dimensions) const;
};

} // namespace droll
