#pragma once

#include "core/capture/device.h"

#include <chrono>
#include <memory>

namespace droll {

using WallTime = std::chrono::steady_clock::time_point;

/// The device in use. It is never changed: each attach, detach and change of a setting makes a new one.
struct InputSetup {
    Device device;
    DeviceSettings settings;
    bool attached = true;

    [[nodiscard]] bool usesAxes() const { return device.kind == Device::Kind::Joystick && !settings.ratesWithButtons; }
    [[nodiscard]] bool hasCentreToMeasure() const { return usesAxes() && settings.springsBack; }
};

/// One poll of the device in use.
struct InputSample {
    WallTime at = {};
    std::shared_ptr<const InputSetup> setup = {}; ///< Never null in a sample from the InputHub.
    RawAxes axes{};
    /// Whether the axes are the rater's: not while a stick is unplugged, nor while a blocked GUI thread holds back the
    /// events of mouse and keyboard.
    bool live = false;

    [[nodiscard]] Point rating(std::size_t dimensions = mostDimensions) const {
        return live ? setup->settings.calibration.apply(axes, dimensions) : missingPoint;
    }
};

} // namespace droll
