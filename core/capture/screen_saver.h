#pragma once

namespace droll {

/// Keeps the screen awake for as long as it exists: to the desktop, someone who watches and holds a gamepad is away.
/// Where the desktop does not allow that, it does nothing. Use it on the GUI thread.
class ScreenSaverHold {
public:
    ScreenSaverHold();
    ~ScreenSaverHold();
    ScreenSaverHold(const ScreenSaverHold&) = delete;
    ScreenSaverHold& operator=(const ScreenSaverHold&) = delete;

private:
    bool held_ = false;
};

} // namespace droll
