#pragma once

#include <QWidgetList>

namespace droll {

/// The widget and all that is visible in it, in the order of their layouts. Qt's own order is that in which they were
/// made, which puts a rebuilt form or a banner's buttons after everything else.
[[nodiscard]] QWidgetList inReadingOrder(QWidget& root);

/// The next widget in that order that Tab stops at, going round at the ends. Null if there is none.
[[nodiscard]] QWidget* nextTabStop(QWidget& root, const QWidget* from, bool forward);

} // namespace droll
