// How the keyboard's focus moves through the main window.
#include "ui/shell/main_window.h"

#include "core/model/text.h"
#include "ui/shell/tab_order.h"
#include "ui/widgets/focus_ring.h"

#include <QKeyEvent>
#include <QMenu>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace droll {

void MainWindow::addFocusActions(QMenu& menu) {
    menu.addAction(Tr::tr("Next tab"), this, [this] { stepTab(1); })
        ->setShortcuts({Qt::CTRL | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageDown});
    menu.addAction(Tr::tr("Previous tab"), this, [this] { stepTab(-1); })
        ->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageUp});
    addAction({}, Qt::Key_F6, this, [this] {
        ring_->setShown(true);
        rail_->hasFocus() ? enterPage() : rail_->setFocus();
    });
    addAction({}, Qt::Key_F8, this, &MainWindow::focusNextDivider);
}

void MainWindow::enterPage() {
    QWidget* last = pages_->currentWidget()->focusWidget();
    const bool usable = last != nullptr && last->isVisible() && last->isEnabled();
    if (QWidget* target = usable ? last : nextTabStop(*pages_->currentWidget(), nullptr, true)) {
        ring_->setShown(true);
        target->setFocus(Qt::ShortcutFocusReason);
    }
}

void MainWindow::stepTab(int offset) {
    auto* tabs = qobject_cast<QTabBar*>(focusWidget());
    for (QWidget* widget : inReadingOrder(*pages_->currentWidget())) {
        tabs = tabs != nullptr ? tabs : qobject_cast<QTabBar*>(widget);
    }
    if (tabs == nullptr) {
        return;
    }
    int index = tabs->currentIndex();
    do {
        index = (index + offset + tabs->count()) % tabs->count();
    } while (!tabs->isTabVisible(index));
    ring_->setShown(true);
    tabs->setFocus(Qt::ShortcutFocusReason);
    tabs->setCurrentIndex(index);
}

void MainWindow::focusNextDivider() {
    QWidgetList dividers = inReadingOrder(*pages_->currentWidget());
    dividers.removeIf([](QWidget* widget) { return qobject_cast<QSplitterHandle*>(widget) == nullptr; });
    if (!dividers.isEmpty()) {
        ring_->setShown(true);
        dividers[(dividers.indexOf(focusWidget()) + 1) % dividers.size()]->setFocus(Qt::ShortcutFocusReason);
    }
}

bool MainWindow::focusNextPrevChild(bool next) {
    QWidget* stop = nextTabStop(*this, focusWidget(), next);
    if (stop != nullptr) {
        stop->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    }
    return stop != nullptr;
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (watched != rail_ || event->type() != QEvent::KeyPress) {
        return false;
    }
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        enterPage();
        return true;
    }
    if (key != Qt::Key_Tab && key != Qt::Key_Backtab) {
        // Some pages take the focus as they appear, which would end the walk down the rail there.
        watched->event(event);
        rail_->setFocus();
        return true;
    }
    return false;
}

} // namespace droll
