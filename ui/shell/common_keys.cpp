#include "ui/shell/common_keys.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/focus_ring.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QSplitter>
#include <QToolTip>

namespace droll {
namespace {

QPoint pointOfKeys(const QWidget& widget) {
    const QRect cursor = keyboardCursorOf(widget);
    return (cursor.isEmpty() ? widget.visibleRegion().boundingRect() : cursor).center();
}

void showHoverText(QWidget& widget) {
    QString text = widget.toolTip();
    if (const auto* view = qobject_cast<QAbstractItemView*>(&widget)) {
        text = view->currentIndex().data(Qt::ToolTipRole).toString();
    } else if (text.isEmpty()) {
        const QString description = QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Description);
        text = description.isEmpty() ? QString() : plainToolTip(description);
    }
    QToolTip::showText(widget.mapToGlobal(pointOfKeys(widget)), text, &widget);
}

void moveSplitterHandle(QSplitterHandle& handle, int pixels) {
    QList<int> sizes = handle.splitter()->sizes();
    const int after = handle.splitter()->indexOf(&handle);
    // A size of 0 would fold the part away.
    pixels = std::clamp(pixels, std::min(0, 1 - sizes[after - 1]), std::max(0, sizes[after] - 1));
    sizes[after - 1] += pixels;
    sizes[after] -= pixels;
    handle.splitter()->setSizes(sizes);
}

bool needsForItself(const QWidget& widget, int key) {
    if (key == Qt::Key_Space) {
        return widget.inherits("QAbstractButton") || widget.inherits("QComboBox");
    }
    return (key == Qt::Key_Left || key == Qt::Key_Right) &&
           (widget.inherits("QTabBar") || widget.inherits("QSlider") || widget.inherits("QSplitterHandle"));
}

bool obeyCommonKey(QWidget& widget, const QKeyEvent& event) {
    const int key = event.key();
    auto* button = qobject_cast<QAbstractButton*>(&widget);
    auto* handle = qobject_cast<QSplitterHandle*>(&widget);
    if (event.keyCombination() == (Qt::SHIFT | Qt::Key_F10)) {
        const QPoint point = pointOfKeys(widget);
        QContextMenuEvent request(QContextMenuEvent::Keyboard, point, widget.mapToGlobal(point));
        QApplication::sendEvent(&widget, &request);
    } else if (event.keyCombination() == (Qt::SHIFT | Qt::Key_F1)) {
        showHoverText(widget);
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && button != nullptr && !widget.inherits("QCheckBox")) {
        if (!event.isAutoRepeat()) {
            button->click();
        }
    } else if (handle != nullptr && key >= Qt::Key_Left && key <= Qt::Key_Down) {
        constexpr int step = 24;
        moveSplitterHandle(*handle, key == Qt::Key_Left || key == Qt::Key_Up ? -step : step);
    } else {
        return false;
    }
    return true;
}

} // namespace

CommonKeys::CommonKeys(FocusRing& ring) : QObject(&ring), ring_(ring) {
    qApp->installEventFilter(this);
}

bool CommonKeys::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if ((type != QEvent::KeyPress && type != QEvent::ShortcutOverride) || watched != QApplication::focusWidget()) {
        return false;
    }
    auto& widget = *static_cast<QWidget*>(watched);
    auto& key = *static_cast<QKeyEvent*>(event);
    if (type == QEvent::KeyPress) {
        return obeyCommonKey(widget, key);
    }
    // After a click on a button, Space must still play the video.
    const bool kept = ring_.isShown() && key.modifiers() == Qt::NoModifier && needsForItself(widget, key.key());
    if (kept) {
        key.accept();
    }
    return kept;
}

} // namespace droll
