#pragma once

#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSet>
#include <QTabBar>
#include <QTest>

// Each check looks at what a window shows now, and gives a line for each fault.
namespace droll::testing {

/// What is left of a screen of 2560×1440 at 200 % beside a panel and a title bar. It is less than of 1366×768.
inline constexpr QSize smallestDesktop(1280, 660);

inline bool isAnyOf(const QObject* object, std::initializer_list<const char*> classes) {
    return object != nullptr && std::ranges::any_of(classes, [&](const char* name) { return object->inherits(name); });
}

inline QWidgetList visibleIn(const QWidget& window) {
    QWidgetList widgets = window.findChildren<QWidget*>();
    widgets.removeIf([&](const QWidget* widget) { return !widget->isVisible() || widget->window() != &window; });
    return widgets;
}

/// The parts of Qt's own controls do not count.
inline bool isControl(const QWidget* widget) {
    return isAnyOf(widget, {"QAbstractButton", "QAbstractItemView", "QAbstractSlider", "QAbstractSpinBox", "QComboBox",
                            "QLineEdit", "QPlainTextEdit", "QTabBar", "QCustomPlot"}) &&
           !isAnyOf(widget, {"QHeaderView", "QScrollBar"}) &&
           !isAnyOf(widget->parent(), {"QAbstractSpinBox", "QComboBox", "QLineEdit", "QTabBar"});
}

inline bool paintsItself(const QWidget* widget) {
    return QByteArray(widget->metaObject()->className()).startsWith("droll::") && widget->layout() == nullptr &&
           !isAnyOf(widget, {"QAbstractButton", "QAbstractItemView", "QComboBox"});
}

inline QString accessibleNameOf(QWidget* widget) {
    const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(widget);
    if (!widget->inherits("QComboBox")) {
        return face->text(QAccessible::Name);
    }
    // On Linux, Qt gives a combo box's value as its name.
    const auto labels = face->relations(QAccessible::Label);
    return labels.isEmpty() ? widget->accessibleName() : labels.front().first->text(QAccessible::Name);
}

inline QString faultOf(QWidget* widget, const QString& what) {
    return QString("%1 “%2” in %3 %4")
        .arg(widget->metaObject()->className(), accessibleNameOf(widget), widget->parent()->metaObject()->className(),
             what);
}

inline QStringList namingFaults(QWidget& window) {
    QStringList faults;
    for (QWidget* widget : visibleIn(window)) {
        const bool stop = (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr;
        if ((stop || isControl(widget) || paintsItself(widget) || widget->inherits("QProgressBar")) &&
            accessibleNameOf(widget).isEmpty()) {
            faults << faultOf(widget, "has no name");
        }
        const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(widget);
        if (paintsItself(widget) &&
            (face->role() == QAccessible::Client || face->text(QAccessible::Description).isEmpty())) {
            faults << faultOf(widget, "has no role or no description");
        }
    }
    return faults;
}

inline QStringList tabFaults(QWidget& window) {
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window)) {
        return {"The window cannot be activated"};
    }
    // A page may still be filling, so only what is there before and after counts.
    const QWidgetList before = visibleIn(window);
    QStringList faults;
    for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Backtab}) {
        QSet<QWidget*> reached;
        do {
            reached.insert(QApplication::focusWidget());
            QTest::keyClick(window.windowHandle(), key);
        } while (!reached.contains(QApplication::focusWidget()));
        for (QWidget* widget : visibleIn(window)) {
            if (isControl(widget) && widget->isEnabled() && before.contains(widget) && !reached.contains(widget)) {
                faults << faultOf(widget, "is not reached by " + QKeySequence(key).toString());
            }
        }
    }
    return faults;
}

inline bool fits(const QWidget* widget) {
    const auto holds = [widget](const QString& text, int frame) {
        return widget->fontMetrics().horizontalAdvance(text) + frame <= widget->width();
    };
    if (const auto* label = qobject_cast<const QLabel*>(widget)) {
        const int height = label->wordWrap() ? label->heightForWidth(label->width()) : label->sizeHint().height();
        return label->text().isEmpty() ||
               (label->minimumSizeHint().width() <= label->width() && height <= label->height());
    }
    if (isAnyOf(widget, {"QPushButton", "QCheckBox", "QTabBar"})) {
        return widget->sizeHint().width() <= widget->width() && widget->sizeHint().height() <= widget->height();
    }
    if (const auto* button = qobject_cast<const QAbstractButton*>(widget)) {
        return !isControl(button) || holds(button->text(), 8);
    }
    if (const auto* combo = qobject_cast<const QComboBox*>(widget)) {
        return holds(combo->currentText(), 26);
    }
    const auto* area = qobject_cast<const QAbstractScrollArea*>(widget);
    return area == nullptr || (area->inherits("QScrollArea") ? area->horizontalScrollBar()->maximum() == 0
                                                             : !area->horizontalScrollBar()->isVisible());
}

inline QStringList fitFaults(QWidget& window) {
    // Each round carries a change of size one widget further up.
    for (int round = 0; round < 12; ++round) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
    QStringList faults;
    const QSize size = window.size().expandedTo(window.minimumSizeHint());
    if (size.boundedTo(smallestDesktop) != size) {
        faults << QString("The window takes %1×%2").arg(size.width()).arg(size.height());
    }
    for (QWidget* widget : visibleIn(window)) {
        if (!fits(widget)) {
            faults << faultOf(widget, QString("does not fit in %1×%2").arg(widget->width()).arg(widget->height()));
        }
    }
    return faults;
}

} // namespace droll::testing
