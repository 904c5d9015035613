#include "ui/shell/input_guard.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDoubleSpinBox>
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
    } else if (auto* box = event->type() == QEvent::KeyPress ? qobject_cast<QDoubleSpinBox*>(watched) : nullptr) {
        const QString typed = static_cast<QKeyEvent*>(event)->text();
        if (const QString mark = box->locale().decimalPoint(); (typed == "." || typed == ",") && typed != mark) {
            QKeyEvent instead(QEvent::KeyPress, Qt::Key_unknown, {}, mark);
            return QApplication::sendEvent(box, &instead);
        }
    }
    if (withheld) {
        event->ignore();
    }
    return withheld;
}

} // namespace droll
