#include "core/capture/screen_saver.h"

#include "core/capture/sdl_lock.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace droll {

ScreenSaverHold::ScreenSaverHold() {
    const std::scoped_lock lock(subsystemMutex);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // SDL asks each desktop in its own way. It needs its video subsystem for that, but no window.
    held_ = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    if (held_) {
        SDL_DisableScreenSaver();
    }
}

ScreenSaverHold::~ScreenSaverHold() {
    const std::scoped_lock lock(subsystemMutex);
    if (held_) {
        SDL_EnableScreenSaver();
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
}

} // namespace droll
