#pragma once

#include <QObject>

namespace droll {

/// Every value that is changed is stored at once, so for the whole application this keeps the wheel from changing one
/// in passing, and leaves the keys for undo to the study while a number box has the focus. Such a box takes a point
/// and a comma alike, where it would drop the other language's and store 5 for 0.5.
class InputGuard : public QObject {
public:
    explicit InputGuard(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace droll
