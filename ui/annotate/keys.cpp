#include "ui/annotate/keys.h"

#include "core/model/text.h"

#include <QKeyEvent>

namespace droll {
namespace {

/// In the order of Action.
constexpr std::array<QKeyCombination, 8> commandKeys{Qt::Key_Space, Qt::Key_W, Qt::Key_R, Qt::Key_M,
                                                     Qt::Key_U,     Qt::Key_I, Qt::Key_P, Qt::Key_N};

} // namespace

std::optional<Action> actionOfKey(const QKeyEvent& event) {
    if (event.matches(QKeySequence::Undo) || event.matches(QKeySequence::Redo)) {
        return event.matches(QKeySequence::Undo) ? Action::Undo : Action::Redo;
    }
    const auto found = std::ranges::find(commandKeys, event.keyCombination());
    return found == commandKeys.end() ? std::nullopt : std::optional(static_cast<Action>(found - commandKeys.begin()));
}

QString buttonNameOf(Action action, const InputSetup& setup) {
    return setup.device.buttonNames.value(setup.settings.buttons.buttonOf(action));
}

QString keyNameOf(Action action) {
    return action == Action::PlayPause
               ? Tr::tr("Space")
               : QKeySequence(commandKeys[static_cast<std::size_t>(action)]).toString(QKeySequence::NativeText);
}

QString controlNameOf(Action action, const InputSetup& setup) {
    const QString button = buttonNameOf(action, setup);
    return button.isEmpty() ? keyNameOf(action) : Tr::tr("button %1").arg(button);
}

} // namespace droll
