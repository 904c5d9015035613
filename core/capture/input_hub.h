#pragma once

#include "core/capture/input_sample.h"
#include "core/capture/joystick.h"
#include "core/capture/stepper.h"

#include <deque>
#include <functional>
#include <list>
#include <mutex>
#include <thread>

namespace droll {

/// Polls the device in use on a thread of its own, every 2 ms while anyone listens, and follows devices as they come
/// and go. Mouse and keyboard are fed in by the window and take the same path as a stick. Any thread may call anything.
///
/// The device in use is the one last chosen; while that is absent, any joystick; and failing that the mouse. A joystick
/// that is unplugged stays in use, detached, until one is plugged in or another device is chosen.
class InputHub {
public:
    using Listener = std::function<void(const InputSample&)>;
    /// Listening ends when it is reset. After that the listener is not running and is never called again.
    using Subscription = std::shared_ptr<void>;

    /// A button of the device in use went down.
    struct Press {
        int button;
        std::optional<Action> action;
        WallTime at;
    };

    /// Returns at once; joysticks appear a moment later.
    InputHub();

    /// The joysticks that are plugged in, then mouse and keyboard.
    [[nodiscard]] std::vector<Device> devices() const;
    /// Why no joystick can be read at all, or else empty.
    [[nodiscard]] QString failure() const;
    [[nodiscard]] InputSample latest() const;
    /// Every axis and button of the joystick in use, for choosing among them.
    [[nodiscard]] JoystickState joystickState() const;

    /// Uses this device, now and at the next start.
    void choose(const QString& id);
    /// Changes and remembers the settings of the device in use.
    void configure(const DeviceSettings& settings);

    /// The presses since the last call, at most the latest 16.
    [[nodiscard]] std::vector<Press> takePresses();
    /// The listener gets every sample, on the input thread, and must be quick. The hub must outlive the subscription.
    [[nodiscard]] Subscription listen(Listener listener);

    /// Where the mouse points on the pad, in −1..1. It counts only while the mouse is in use.
    void movePointer(const Point& rating);
    void releasePointer();
    /// A key that moves the rating. It counts only while the keyboard is in use.
    void setKey(Action action, bool held);
    /// The window calls this at each of its ticks. Mouse and keyboard are live for 100 ms after it.
    void noteWindowAwake();

private:
    void run(const std::stop_token& stop);
    /// Returns whether anyone listens.
    bool tell(const InputSample& sample);
    void follow(const std::vector<Joysticks::Attached>& joysticks);
    void use(const Device& device, int instance, const DeviceSettings& settings);
    void useBestDevice();
    InputSample sample(const std::vector<Joysticks::Attached>& joysticks);
    void readButtons(const JoystickState& state, WallTime now);

    mutable std::mutex mutex_;
    std::vector<Joysticks::Attached> joysticks_;
    QString failure_;
    QString chosen_;
    InputSample latest_;
    int instance_ = -1;
    JoystickState state_;
    Stepper stepper_;
    RawAxes pointer_{};
    WallTime windowAwakeAt_;
    std::deque<Press> presses_;

    std::mutex listenersMutex_;
    std::list<Listener> listeners_;
    std::jthread thread_;
};

} // namespace droll
