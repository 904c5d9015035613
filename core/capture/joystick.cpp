#include "core/capture/joystick.h"

#include "core/capture/sdl_lock.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <algorithm>
#include <mutex>

namespace droll {
namespace {

constexpr Uint32 subsystems = SDL_INIT_JOYSTICK | SDL_INIT_GAMECONTROLLER;
constexpr std::array<Uint8, 4> hatDirections{SDL_HAT_LEFT, SDL_HAT_RIGHT, SDL_HAT_DOWN, SDL_HAT_UP};

struct UsualButton {
    Action action;
    SDL_GameControllerButton button;
    const char* name;
    const char* playStationName;
};

constexpr std::array<UsualButton, 8> usualButtons{{
    {Action::PlayPause, SDL_CONTROLLER_BUTTON_A, "A", "✕"},
    {Action::WatchAgain, SDL_CONTROLLER_BUTTON_X, "X", "□"},
    {Action::RateAgain, SDL_CONTROLLER_BUTTON_Y, "Y", "△"},
    {Action::Mark, SDL_CONTROLLER_BUTTON_B, "B", "○"},
    {Action::Undo, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, "LB", "L1"},
    {Action::Redo, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, "RB", "R1"},
    {Action::PreviousVideo, SDL_CONTROLLER_BUTTON_BACK, "Back", "Share"},
    {Action::NextVideo, SDL_CONTROLLER_BUTTON_START, "Start", "Options"},
}};

/// A mapping says which axes are the left stick's and what is printed on the buttons. Nothing is read through it.
void nameAfterMapping(Device& device, int index) {
    SDL_GameController* controller = SDL_IsGameController(index) ? SDL_GameControllerOpen(index) : nullptr;
    if (controller == nullptr) {
        return;
    }
    for (std::size_t d = 0; d < mostDimensions; ++d) {
        const auto bind = SDL_GameControllerGetBindForAxis(controller, d == 0 ? SDL_CONTROLLER_AXIS_LEFTX
                                                                              : SDL_CONTROLLER_AXIS_LEFTY);
        if (bind.bindType == SDL_CONTROLLER_BINDTYPE_AXIS && bind.value.axis < device.axisCount) {
            device.usualAxes[d] = bind.value.axis;
        }
    }
    const SDL_GameControllerType type = SDL_GameControllerGetType(controller);
    const bool playStation =
        type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 || type == SDL_CONTROLLER_TYPE_PS5;
    device.usualButtons = {};
    for (const UsualButton& usual : usualButtons) {
        const auto bind = SDL_GameControllerGetBindForButton(controller, usual.button);
        if (bind.bindType == SDL_CONTROLLER_BINDTYPE_BUTTON && bind.value.button < device.buttonNames.size()) {
            device.usualButtons.bind(usual.action, bind.value.button);
            device.buttonNames[bind.value.button] = QString::fromUtf8(playStation ? usual.playStationName : usual.name);
        }
    }
    SDL_GameControllerClose(controller);
}

Device describe(SDL_Joystick* joystick, int index) {
    std::array<char, 33> guid{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick), guid.data(), guid.size());
    Device device{Device::Kind::Joystick, guid.data(), guid.data(),
                  QString::fromUtf8(SDL_JoystickName(joystick)).simplified(), SDL_JoystickNumAxes(joystick)};
    if (device.name.isEmpty()) {
        device.name = "joystick";
    }
    for (int button = 0; button < SDL_JoystickNumButtons(joystick); ++button) {
        device.buttonNames << QString::number(button + 1);
        if (static_cast<std::size_t>(button) < usualButtons.size()) {
            device.usualButtons.bind(usualButtons[button].action, button);
        }
    }
    for (int hat = 0; hat < SDL_JoystickNumHats(joystick); ++hat) {
        if (hat == 0) {
            device.firstHatButton = static_cast<int>(device.buttonNames.size());
        }
        for (const char* arrow : {"◀", "▶", "▼", "▲"}) {
            device.buttonNames << QString::fromUtf8(arrow) + (hat == 0 ? QString() : QString::number(hat + 1));
        }
    }
    nameAfterMapping(device, index);
    return device;
}

void readState(SDL_Joystick* joystick, JoystickState& state) {
    state.axes.clear();
    state.buttons.clear();
    for (int axis = 0; axis < SDL_JoystickNumAxes(joystick); ++axis) {
        state.axes.push_back(SDL_JoystickGetAxis(joystick, axis));
    }
    for (int button = 0; button < SDL_JoystickNumButtons(joystick); ++button) {
        state.buttons.push_back(SDL_JoystickGetButton(joystick, button) != 0);
    }
    for (int hat = 0; hat < SDL_JoystickNumHats(joystick); ++hat) {
        for (const Uint8 direction : hatDirections) {
            state.buttons.push_back((SDL_JoystickGetHat(joystick, hat) & direction) != 0);
        }
    }
}

/// SDL's own lock, as std::scoped_lock takes it.
struct JoystickLock {
    static void lock() { SDL_LockJoysticks(); }
    static void unlock() { SDL_UnlockJoysticks(); }
};

} // namespace

JoystickSystem::JoystickSystem() {
    const std::scoped_lock lock(subsystemMutex);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_THREAD, "1");
    SDL_SetMainReady();
    if (SDL_InitSubSystem(subsystems) != 0) {
        failure_ = "SDL: " + QString::fromUtf8(SDL_GetError());
        return;
    }
    // Devices are polled, so nobody would empty the event queue.
    SDL_JoystickEventState(SDL_IGNORE);
    SDL_GameControllerEventState(SDL_IGNORE);
}

JoystickSystem::~JoystickSystem() {
    const std::scoped_lock lock(subsystemMutex);
    if (failure_.isEmpty()) {
        SDL_QuitSubSystem(subsystems);
    }
    // SDL keeps a buffer for each thread's last error, and frees it only in threads that it started itself.
    SDL_TLSCleanup();
}

struct Joysticks::Handle {
    std::unique_ptr<SDL_Joystick, decltype(&SDL_JoystickClose)> joystick;
};

Joysticks::Joysticks() = default;
Joysticks::~Joysticks() = default;

bool Joysticks::poll() {
    if (!failure().isEmpty()) {
        return false;
    }
    // Under one lock, so that a device cannot go between the check and the reading.
    JoystickLock joysticks;
    const std::scoped_lock lock(joysticks);
    SDL_JoystickUpdate();
    const bool dropped = dropUnplugged();
    const bool opened = openNew();
    if (opened) {
        SDL_JoystickUpdate();
        dropUnplugged();
    }
    for (std::size_t i = 0; i < attached_.size(); ++i) {
        readState(handles_[i].joystick.get(), attached_[i].state);
    }
    return dropped || opened;
}

bool Joysticks::dropUnplugged() {
    const std::size_t before = attached_.size();
    for (std::size_t i = before; i-- > 0;) {
        if (SDL_JoystickGetAttached(handles_[i].joystick.get()) == SDL_FALSE) {
            handles_.erase(handles_.begin() + static_cast<std::ptrdiff_t>(i));
            attached_.erase(attached_.begin() + static_cast<std::ptrdiff_t>(i));
        }
    }
    return attached_.size() != before;
}

bool Joysticks::openNew() {
    const std::size_t before = attached_.size();
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        const SDL_JoystickID instance = SDL_JoystickGetDeviceInstanceID(index);
        if (std::ranges::find(seen_, instance) != seen_.end()) {
            continue;
        }
        seen_.push_back(instance);
        Handle handle{{SDL_JoystickOpen(index), SDL_JoystickClose}};
        if (!handle.joystick) {
            continue;
        }
        Device device = describe(handle.joystick.get(), index);
        const auto hasThisId = [&](const Attached& other) { return other.device.id == device.id; };
        for (int number = 2; std::ranges::any_of(attached_, hasThisId); ++number) {
            device.id = device.guid + '#' + QString::number(number);
        }
        attached_.push_back({std::move(device), instance});
        handles_.push_back(std::move(handle));
    }
    return attached_.size() != before;
}

} // namespace droll
