#pragma once

#include "core/capture/input_sample.h"

namespace droll {

/// A stick made of keys or buttons. A press moves it a quarter of the way to a pole, and holding repeats that.
class Stepper {
public:
    explicit Stepper(bool springsBack = false) : springsBack_(springsBack) {}

    /// For an action that moves the rating. Saying the same twice changes nothing.
    void setHeld(Action action, bool held, WallTime now);
    /// Repeats what is held, and gives the position as a stick would.
    [[nodiscard]] RawAxes poll(WallTime now);

private:
    void step(std::size_t direction);

    bool springsBack_;
    std::array<int, mostDimensions> steps_{};
    /// When each of left, right, down and up repeats, if it is held.
    std::array<std::optional<WallTime>, 4> repeatsAt_;
    bool centreHeld_ = false;
};

/// The axes of an ideal stick at this rating. A missing dimension is at rest.
[[nodiscard]] RawAxes idealAxes(const Point& rating);

} // namespace droll
