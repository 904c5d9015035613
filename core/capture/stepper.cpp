#include "core/capture/stepper.h"

#include <algorithm>

namespace droll {
namespace {

constexpr int stepsToPole = 4;
constexpr std::chrono::milliseconds firstRepeat(250);
constexpr std::chrono::milliseconds laterRepeats(120);

} // namespace

void Stepper::setHeld(Action action, bool held, WallTime now) {
    if (action == Action::Centre) {
        if (!std::exchange(centreHeld_, held) && held) {
            steps_ = {};
        }
        return;
    }
    const std::size_t direction = static_cast<std::size_t>(action) - static_cast<std::size_t>(Action::Left);
    if (held == repeatsAt_[direction].has_value()) {
        return;
    }
    if (held) {
        step(direction);
        repeatsAt_[direction] = now + firstRepeat;
        return;
    }
    repeatsAt_[direction].reset();
    const std::size_t opposite = direction ^ 1U;
    if (springsBack_ && !repeatsAt_[opposite]) {
        steps_[direction / 2] = 0;
    }
}

RawAxes Stepper::poll(WallTime now) {
    for (std::size_t direction = 0; direction < repeatsAt_.size(); ++direction) {
        if (repeatsAt_[direction].value_or(WallTime::max()) <= now) {
            step(direction);
            repeatsAt_[direction] = now + laterRepeats;
        }
    }
    return idealAxes({steps_[0] / double{stepsToPole}, steps_[1] / double{stepsToPole}});
}

void Stepper::step(std::size_t direction) {
    int& steps = steps_[direction / 2];
    steps = std::clamp(steps + (direction % 2 == 0 ? -1 : 1), -stepsToPole, stepsToPole);
}

RawAxes idealAxes(const Point& rating) {
    const auto raw = [](double value) {
        return static_cast<std::int16_t>(isMissing(value) ? 0 : std::lround(std::clamp(value, -1.0, 1.0) * 32767));
    };
    return {raw(rating[0]), raw(-rating[1])};
}

} // namespace droll
