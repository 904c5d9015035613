#include "ui/widgets/restyling.h"

#include <QApplication>
#include <QPointer>
#include <QStyle>
#include <QTimer>
#include <QWidget>

#include <chrono>

namespace droll {
namespace {

void polishAgain(QWidget& widget) {
    widget.style()->polish(&widget);
    QEvent change(QEvent::StyleChange);
    QCoreApplication::sendEvent(&widget, &change);
}

void polishInTurns(const QList<QPointer<QWidget>>& widgets) {
    constexpr qsizetype widgetsPerTurn = 50;
    if (widgets.isEmpty()) {
        return;
    }
    QTimer::singleShot(std::chrono::milliseconds(1), qApp, [widgets] {
        for (const QPointer<QWidget>& widget : widgets.mid(0, widgetsPerTurn)) {
            if (widget) {
                polishAgain(*widget);
            }
        }
        polishInTurns(widgets.mid(widgetsPerTurn));
    });
}

} // namespace

void setStyleSheetSmoothly(const QString& sheet) {
    // Qt would polish each widget that it has styled, and again for each of its ancestors, which takes over a second.
    // This makes it forget which those are.
    QApplication::style()->unpolish(qApp);
    qApp->setStyleSheet(sheet);
    const QWidgetList all = QApplication::allWidgets();
    QList<QPointer<QWidget>> hidden;
    // Polishing may replace a widget's parts.
    for (const QPointer<QWidget>& widget : QList<QPointer<QWidget>>(all.begin(), all.end())) {
        if (widget && widget->isVisible()) {
            polishAgain(*widget);
        } else if (widget && widget->testAttribute(Qt::WA_WState_Polished)) {
            hidden.append(widget);
        }
    }
    polishInTurns(hidden);
}

} // namespace droll
