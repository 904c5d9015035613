#pragma once

#include <QObject>

namespace droll {

class FocusRing;

/// Keys that Qt's widgets lack, for the whole application. Enter presses a button, Shift+F10 opens the context menu,
/// Shift+F1 shows what hovering would, and the arrows move a splitter. A control that was reached by keyboard keeps
/// Space and the arrows from the page's shortcuts.
class CommonKeys : public QObject {
public:
    /// The ring owns it.
    explicit CommonKeys(FocusRing& ring);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    FocusRing& ring_;
};

} // namespace droll
