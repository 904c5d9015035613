#include "ui/shell/tab_order.h"

#include <QApplication>
#include <QLayout>
#include <QTabBar>
#include <QTabWidget>

#include <algorithm>

namespace droll {
namespace {

void appendLaidOut(const QLayout& layout, QWidgetList& widgets) {
    for (int index = 0; index < layout.count(); ++index) {
        if (QLayoutItem* item = layout.itemAt(index); item->layout() != nullptr) {
            appendLaidOut(*item->layout(), widgets);
        } else if (item->widget() != nullptr) {
            widgets.append(item->widget());
        }
    }
}

} // namespace

QWidgetList inReadingOrder(QWidget& root) {
    QWidgetList children;
    if (const auto* tabs = qobject_cast<QTabWidget*>(&root)) {
        children.append(tabs->tabBar());
    } else if (root.layout() != nullptr) {
        appendLaidOut(*root.layout(), children);
    }
    for (QWidget* child : root.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (!children.contains(child)) {
            children.append(child);
        }
    }
    QWidgetList all{&root};
    const QWidget* focus = QApplication::focusWidget();
    for (QWidget* child : children) {
        // What is being hidden with the focus in it still has a place, from which the focus moves on.
        if (!child->isWindow() && (child->isVisible() || child->isAncestorOf(focus))) {
            all += inReadingOrder(*child);
        }
    }
    return all;
}

QWidget* nextTabStop(QWidget& root, const QWidget* from, bool forward) {
    QWidgetList all = inReadingOrder(root);
    if (!forward) {
        std::ranges::reverse(all);
    }
    const qsizetype start = std::ranges::find(all, from) - all.begin();
    std::rotate(all.begin(), all.begin() + (start == all.size() ? 0 : start + 1), all.end());
    const auto stop = std::ranges::find_if(all, [](const QWidget* widget) {
        return widget->isVisible() && widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
               widget->focusProxy() == nullptr;
    });
    return stop == all.end() ? nullptr : *stop;
}

} // namespace droll
