#include "ui/widgets/focus_ring.h"

#include "ui/widgets/figure.h"

#include <QApplication>
#include <QFocusFrame>
#include <QKeyEvent>
#include <QMenuBar>
#include <QPushButton>
#include <QTabBar>
#include <QTableView>

namespace droll {
namespace {

constexpr const char* faceProperty = "focusFace";

/// It lies inside its parent, so it scrolls with that and no neighbour cuts it off.
class RingFrame : public QFocusFrame {
public:
    explicit RingFrame(QWidget* host) : QFocusFrame(host) {
        setObjectName("focusRing");
        setGeometry(host->rect());
        show();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = Theme::current();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const auto ring = [&](const QRectF& around, double inset, const QColor& colour) {
            painter.setPen(QPen(colour, 2));
            painter.drawRoundedRect(around.adjusted(inset, inset, -inset, -inset), 6 - inset, 6 - inset);
        };
        const QRect cursor = keyboardCursorOf(*parentWidget());
        if (qobject_cast<QTabBar*>(parent()) != nullptr) {
            ring(cursor, 1, theme.accent);
            return;
        }
        // A primary button has the ring's own colour.
        if (qobject_cast<QAbstractButton*>(parent()) != nullptr && !parent()->inherits("QCheckBox")) {
            ring(rect(), 3, theme.surface);
        }
        ring(rect(), 1, theme.accent);
        if (!cursor.isEmpty()) {
            ring(cursor, 1, theme.text);
        }
    }
};

/// Scrolls the innermost area around the widget until its cursor is in sight.
void revealCursor(QWidget& widget) {
    const QRect cursor = qobject_cast<Figure*>(&widget) != nullptr ? keyboardCursorOf(widget) : QRect();
    for (QWidget* outer = &widget; outer != nullptr && !cursor.isEmpty(); outer = outer->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(outer)) {
            const QPoint centre = widget.mapTo(area->widget(), cursor.center());
            area->ensureVisible(centre.x(), centre.y(), 0, cursor.height() / 2 + 2 * widget.fontMetrics().height());
            return;
        }
    }
}

} // namespace

FocusRing::FocusRing(QObject* parent) : QObject(parent) {
    qApp->installEventFilter(this);
    connect(qApp, &QApplication::focusChanged, this, &FocusRing::follow);
}

FocusRing::~FocusRing() {
    delete frame_;
}

void FocusRing::setShown(bool shown) {
    if (std::exchange(shown_, shown) != shown) {
        follow();
    }
}

void FocusRing::follow() {
    if (frame_) {
        frame_->hide();
        frame_->deleteLater();
        frame_.clear();
    }
    QWidget* host = QApplication::focusWidget();
    // Menus mark their own current entry.
    if (shown_ && host != nullptr && !host->isWindow() && host->window()->windowType() != Qt::Popup &&
        qobject_cast<QMenuBar*>(host) == nullptr) {
        auto* face = host->property(faceProperty).value<QWidget*>();
        frame_ = new RingFrame(face != nullptr ? face : host);
    }
}

bool FocusRing::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonPress) {
        setShown(false);
    } else if (type == QEvent::Resize && frame_ && watched == frame_->parent()) {
        frame_->setGeometry(frame_->parentWidget()->rect());
    } else if (type == QEvent::KeyPress && watched == QApplication::focusWidget()) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        const bool movesCursor =
            (key == Qt::Key_Up || key == Qt::Key_Down) && qobject_cast<Figure*>(watched) != nullptr;
        setShown(shown_ || movesCursor || key == Qt::Key_Tab || key == Qt::Key_Backtab);
        if (frame_) {
            // By then the key has done its work.
            QMetaObject::invokeMethod(
                frame_,
                [frame = frame_.data(), movesCursor] {
                    frame->update();
                    if (movesCursor) {
                        revealCursor(*frame->parentWidget());
                    }
                },
                Qt::QueuedConnection);
        }
    }
    return false;
}

void showFocusOn(QWidget& widget, QWidget& face) {
    widget.setProperty(faceProperty, QVariant::fromValue(&face));
}

QRect keyboardCursorOf(const QWidget& widget) {
    if (const auto* tabs = qobject_cast<const QTabBar*>(&widget)) {
        // The style sheet leaves a margin below each tab.
        return tabs->tabRect(tabs->currentIndex()).adjusted(0, 0, 0, -8);
    }
    if (const auto* view = qobject_cast<const QAbstractItemView*>(&widget)) {
        const QRect cell = view->visualRect(view->currentIndex()) & view->viewport()->rect();
        return cell.translated(view->viewport()->pos());
    }
    // Of a widget without a cursor, Qt makes up a thin line.
    const QRect cursor = qobject_cast<const Figure*>(&widget) != nullptr
                             ? widget.inputMethodQuery(Qt::ImCursorRectangle).toRect()
                             : QRect();
    return cursor.width() > 1 ? cursor : QRect();
}

} // namespace droll
