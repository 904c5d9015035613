#pragma once

#include "core/capture/device.h"

#include <memory>
#include <vector>

namespace droll {

/// Keeps SDL's joystick subsystem up while it lives. SDL counts its users, but not safely across threads; this does.
class JoystickSystem {
public:
    JoystickSystem();
    ~JoystickSystem();
    JoystickSystem(const JoystickSystem&) = delete;
    JoystickSystem& operator=(const JoystickSystem&) = delete;

    /// SDL's reason if it could not start, or else empty.
    [[nodiscard]] const QString& failure() const { return failure_; }

private:
    QString failure_;
};

/// All axes and buttons of one device at one instant, in the order of its Device.
struct JoystickState {
    std::vector<std::int16_t> axes;
    std::vector<bool> buttons;
};

/// The joysticks that are plugged in, read through SDL's joystick API. Make, use and destroy it on one thread.
class Joysticks {
public:
    struct Attached {
        Device device;
        int instance = -1; ///< Differs at each attach.
        JoystickState state = {};
    };

    Joysticks();
    ~Joysticks();

    /// Reads every device. One that was unplugged is gone from attached(), so its zeros are never seen.
    /// Returns whether any came or went.
    bool poll();
    [[nodiscard]] const std::vector<Attached>& attached() const { return attached_; }
    [[nodiscard]] const QString& failure() const { return system_.failure(); }

private:
    struct Handle;
    bool dropUnplugged();
    bool openNew();

    JoystickSystem system_;
    std::vector<Attached> attached_;
    std::vector<Handle> handles_; ///< In the order of attached_.
    std::vector<int> seen_;       ///< Instances, so that one that cannot be opened is tried only once.
};

} // namespace droll
