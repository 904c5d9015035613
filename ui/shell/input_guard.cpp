#include "ui/shell/input_guard.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QSlider>

namespace droll {

InputGuard::InputGuard(QObject* parent) : QObject(parent) {
    qApp->installEventFilter(this);
}

bool InputGuard::eventFilter(QObject* watched, QEvent* event) {
    bool withheld = false;
    if (event->type() == QEvent::Wheel) {
        withheld = qobject_cast<QAbstractSpinBox*>(watched) != nullptr ||
                   qobject_cast<QComboBox*>(watched) != nullptr || qobject_cast<QSlider*>(watched) != nullptr;
    } else if (event->type() == QEvent::ShortcutOverride && qobject_cast<QAbstractSpinBox*>(watched) != nullptr) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        withheld = key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo);
    }
    if (withheld) {
        event->ignore();
    }
    return withheld;
}

} // namespace droll
