#pragma once

#include "core/capture/joystick.h"
#include "core/capture/stepper.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <QTest>

namespace droll::testing {

/// A real SDL device with no hardware behind it, plugged in from the start. Link droll_capture to use it.
/// By default it is a gamepad, whose buttons are numbered as SDL_GameControllerButton has them.
class VirtualPad {
public:
    struct Shape {
        QByteArray name = "Virtual pad";
        SDL_JoystickType type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        int axes = 6;
        int buttons = 15;
        int hats = 0;
    };

    /// What the buttons of the default pad do, unless they are set otherwise.
    enum Button {
        PlayPause = SDL_CONTROLLER_BUTTON_A,
        Mark = SDL_CONTROLLER_BUTTON_B,
        WatchAgain = SDL_CONTROLLER_BUTTON_X,
        RateAgain = SDL_CONTROLLER_BUTTON_Y,
        Undo = SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
        Redo = SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
        PreviousVideo = SDL_CONTROLLER_BUTTON_BACK,
        NextVideo = SDL_CONTROLLER_BUTTON_START,
    };

    VirtualPad() : VirtualPad(Shape{}) {}
    explicit VirtualPad(Shape shape) : shape_(std::move(shape)) { plugIn(); }
    ~VirtualPad() { unplug(); }

    [[nodiscard]] QString name() const { return QString::fromUtf8(shape_.name); }

    void plugIn() {
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.type = static_cast<Uint16>(shape_.type);
        description.naxes = static_cast<Uint16>(shape_.axes);
        description.nbuttons = static_cast<Uint16>(shape_.buttons);
        description.nhats = static_cast<Uint16>(shape_.hats);
        description.name = shape_.name.constData();
        SDL_LockJoysticks();
        joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        SDL_UnlockJoysticks();
        if (joystick_ == nullptr) {
            qFatal("Cannot attach a virtual joystick: %s", SDL_GetError());
        }
    }

    void unplug() {
        if (joystick_ == nullptr) {
            return;
        }
        SDL_LockJoysticks();
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(joystick_)) {
                SDL_JoystickDetachVirtual(index);
            }
        }
        SDL_JoystickClose(std::exchange(joystick_, nullptr));
        SDL_UnlockJoysticks();
    }

    /// Raw, with up negative.
    void setAxis(int axis, int value) { SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(value)); }

    /// Both axes of the left stick at once, in −1..1 with up positive. The dead zone is not allowed for, so only 0 and
    /// ±1 are rated as exactly that.
    void tilt(double x, double y) {
        const RawAxes axes = idealAxes({x, y});
        SDL_LockJoysticks();
        setAxis(0, axes[0]);
        setAxis(1, axes[1]);
        SDL_UnlockJoysticks();
    }

    /// Runs the event loop until an InputHub has polled the change, so none may be missing.
    void setButton(int button, bool down) {
        SDL_JoystickSetVirtualButton(joystick_, button, down ? SDL_PRESSED : SDL_RELEASED);
        const auto polled = [&] {
            SDL_LockJoysticks();
            const bool same = (SDL_JoystickGetButton(joystick_, button) != 0) == down;
            SDL_UnlockJoysticks();
            return same;
        };
        if (!QTest::qWaitFor(polled, 60'000)) {
            qFatal("Nothing polls the virtual joystick");
        }
    }

    /// Wait until the pad is the device in use before the first press.
    void press(int button) {
        setButton(button, true);
        setButton(button, false);
    }

private:
    JoystickSystem system_;
    Shape shape_;
    SDL_Joystick* joystick_ = nullptr;
};

} // namespace droll::testing
