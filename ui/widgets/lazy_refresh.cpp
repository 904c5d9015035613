#include "ui/widgets/lazy_refresh.h"

#include <QEvent>
#include <QWidget>

namespace droll {

LazyRefresh::LazyRefresh(QWidget* widget, std::function<void()> refresh)
    : QObject(widget), widget_(widget), refresh_(std::move(refresh)) {
    widget->installEventFilter(this);
}

void LazyRefresh::request() {
    if (!std::exchange(stale_, true)) {
        QMetaObject::invokeMethod(this, &LazyRefresh::catchUp, Qt::QueuedConnection);
    }
}

bool LazyRefresh::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Show) {
        stale_ = stale_ || onEachShow_;
        catchUp();
    }
    return false;
}

void LazyRefresh::catchUp() {
    if (stale_ && widget_->isVisible()) {
        stale_ = false;
        refresh_();
    }
}

} // namespace droll
