#pragma once

#include <QPointer>
#include <QWidget>

namespace droll {

/// A ring on whatever has the focus, in every window, from the first key that moves the focus until the next click. In
/// a table, a chart or a timeline it also marks the cell, value or track that the keys have chosen.
class FocusRing : public QObject {
public:
    explicit FocusRing(QObject* parent);
    ~FocusRing() override;

    [[nodiscard]] bool isShown() const { return shown_; }
    void setShown(bool shown);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow();

    bool shown_ = false;
    QPointer<QWidget> frame_;
};

/// For a widget that is too large for a ring of its own. `face` is one of its descendants.
void showFocusOn(QWidget& widget, QWidget& face);

/// The part of the widget that the keys have chosen; empty if it has no such parts.
[[nodiscard]] QRect keyboardCursorOf(const QWidget& widget);

} // namespace droll
