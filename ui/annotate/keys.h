#pragma once

#include "core/capture/input_sample.h"

class QKeyEvent;

namespace droll {

/// The command of a sitting that this key gives.
[[nodiscard]] std::optional<Action> actionOfKey(const QKeyEvent& event);

/// The device's button for a command; empty if it has none.
[[nodiscard]] QString buttonNameOf(Action action, const InputSetup& setup);
/// The key for a command.
[[nodiscard]] QString keyNameOf(Action action);
/// For a sentence: the device's button if it has one, or else the key.
[[nodiscard]] QString controlNameOf(Action action, const InputSetup& setup);

} // namespace droll
