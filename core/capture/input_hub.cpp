#include "core/capture/input_hub.h"

#include <QSettings>

#include <algorithm>

namespace droll {
namespace {

constexpr std::chrono::milliseconds pollPeriod(2);
constexpr std::chrono::milliseconds idlePollPeriod(20);
constexpr std::chrono::milliseconds windowPatience(100);
constexpr std::size_t mostPresses = 16;
constexpr auto chosenDeviceKey = "input/device";
constexpr int noInstance = -1;

} // namespace

InputHub::InputHub() : chosen_(QSettings().value(chosenDeviceKey).toString()) {
    use(Device::mouse(), noInstance, DeviceSettings::remembered(Device::mouse()));
    useBestDevice();
    thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

std::vector<Device> InputHub::devices() const {
    const std::scoped_lock lock(mutex_);
    std::vector<Device> devices;
    std::ranges::transform(joysticks_, std::back_inserter(devices), &Joysticks::Attached::device);
    devices.insert(devices.end(), {Device::mouse(), Device::keyboard()});
    return devices;
}

QString InputHub::failure() const {
    const std::scoped_lock lock(mutex_);
    return failure_;
}

InputSample InputHub::latest() const {
    const std::scoped_lock lock(mutex_);
    return latest_;
}

JoystickState InputHub::joystickState() const {
    const std::scoped_lock lock(mutex_);
    return state_;
}

void InputHub::choose(const QString& id) {
    QSettings().setValue(chosenDeviceKey, id);
    const std::scoped_lock lock(mutex_);
    chosen_ = id;
    useBestDevice();
}

void InputHub::configure(const DeviceSettings& settings) {
    std::unique_lock lock(mutex_);
    const Device device = latest_.setup->device;
    use(device, instance_, settings);
    lock.unlock();
    settings.remember(device);
}

std::vector<InputHub::Press> InputHub::takePresses() {
    const std::scoped_lock lock(mutex_);
    std::vector<Press> presses(presses_.begin(), presses_.end());
    presses_.clear();
    return presses;
}

InputHub::Subscription InputHub::listen(Listener listener) {
    const std::scoped_lock lock(listenersMutex_);
    const auto entry = listeners_.insert(listeners_.end(), std::move(listener));
    return {this, [entry](InputHub* hub) {
                const std::scoped_lock whileErasing(hub->listenersMutex_);
                hub->listeners_.erase(entry);
            }};
}

void InputHub::movePointer(const Point& rating) {
    const std::scoped_lock lock(mutex_);
    pointer_ = idealAxes(rating);
}

void InputHub::releasePointer() {
    const std::scoped_lock lock(mutex_);
    if (latest_.setup->settings.springsBack) {
        pointer_ = {};
    }
}

void InputHub::setKey(Action action, bool held) {
    const std::scoped_lock lock(mutex_);
    if (latest_.setup->device.kind == Device::Kind::Keyboard) {
        stepper_.setHeld(action, held, WallTime::clock::now());
    } else if (action == Action::Centre && held) {
        pointer_ = {};
    }
}

void InputHub::noteWindowAwake() {
    const std::scoped_lock lock(mutex_);
    windowAwakeAt_ = WallTime::clock::now();
}

void InputHub::run(const std::stop_token& stop) {
    // SDL starts on this thread because macOS delivers a device's reports to the thread that started it.
    Joysticks joysticks;
    {
        const std::scoped_lock lock(mutex_);
        failure_ = joysticks.failure();
    }
    for (WallTime due = WallTime::clock::now(); !stop.stop_requested();) {
        if (joysticks.poll()) {
            follow(joysticks.attached());
        }
        const InputSample polled = sample(joysticks.attached());
        const std::chrono::milliseconds period = tell(polled) ? pollPeriod : idlePollPeriod;
        due = std::max(due + period, polled.at + period / 2);
        std::this_thread::sleep_until(due);
    }
}

bool InputHub::tell(const InputSample& sample) {
    const std::scoped_lock lock(listenersMutex_);
    for (const Listener& listener : listeners_) {
        listener(sample);
    }
    return !listeners_.empty();
}

void InputHub::follow(const std::vector<Joysticks::Attached>& joysticks) {
    const std::scoped_lock lock(mutex_);
    joysticks_ = joysticks;
    useBestDevice();
}

void InputHub::use(const Device& device, int instance, const DeviceSettings& settings) {
    const bool attached = device.kind != Device::Kind::Joystick || instance != noInstance;
    latest_ = {WallTime::clock::now(), std::make_shared<const InputSetup>(InputSetup{device, settings, attached})};
    if (std::exchange(instance_, instance) != instance) {
        state_ = {};
    }
    stepper_ = Stepper(settings.springsBack);
    pointer_ = {};
    presses_.clear();
}

void InputHub::useBestDevice() {
    const std::shared_ptr<const InputSetup> present = latest_.setup;
    for (const Device& device : {Device::mouse(), Device::keyboard()}) {
        if (chosen_ == device.id) {
            if (present->device.id != device.id) {
                use(device, noInstance, DeviceSettings::remembered(device));
            }
            return;
        }
    }
    const auto best = std::ranges::max_element(joysticks_, {}, [&](const Joysticks::Attached& joystick) {
        return std::tuple(joystick.device.id == chosen_, joystick.instance == instance_,
                          joystick.device.usualButtons != ButtonMap(), joystick.device.axisCount >= 2);
    });
    if (best != joysticks_.end() && best->instance != instance_) {
        use(best->device, best->instance, DeviceSettings::remembered(best->device));
    } else if (best == joysticks_.end() && instance_ != noInstance) {
        use(present->device, noInstance, present->settings);
    }
}

InputSample InputHub::sample(const std::vector<Joysticks::Attached>& joysticks) {
    const std::scoped_lock lock(mutex_);
    const WallTime now = WallTime::clock::now();
    const InputSetup& setup = *latest_.setup;
    latest_.at = now;
    if (setup.device.kind != Device::Kind::Joystick) {
        latest_.live = now < windowAwakeAt_ + windowPatience;
        if (latest_.live) {
            latest_.axes = setup.device.kind == Device::Kind::Mouse ? pointer_ : stepper_.poll(now);
        }
        return latest_;
    }
    const auto joystick = std::ranges::find(joysticks, instance_, &Joysticks::Attached::instance);
    latest_.live = joystick != joysticks.end();
    if (!latest_.live) {
        return latest_;
    }
    readButtons(joystick->state, now);
    state_ = joystick->state;
    const auto axis = [&](int index) {
        return static_cast<std::size_t>(index) < state_.axes.size() ? state_.axes[index] : std::int16_t{0};
    };
    latest_.axes = setup.settings.ratesWithButtons
                       ? stepper_.poll(now)
                       : RawAxes{axis(setup.settings.axes[0]), axis(setup.settings.axes[1])};
    return latest_;
}

void InputHub::readButtons(const JoystickState& state, WallTime now) {
    // A button that is already down when the device comes into use is no press.
    for (std::size_t button = 0; button < state_.buttons.size(); ++button) {
        const bool down = state.buttons[button];
        if (down == state_.buttons[button]) {
            continue;
        }
        const std::optional<Action> action = latest_.setup->settings.buttons.actionOf(static_cast<int>(button));
        if (action && movesRating(*action)) {
            stepper_.setHeld(*action, down, now);
        }
        if (down) {
            presses_.push_back({static_cast<int>(button), action, now});
        }
    }
    while (presses_.size() > mostPresses) {
        presses_.pop_front();
    }
}

} // namespace droll
