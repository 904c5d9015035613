#pragma once

#include <QString>

namespace droll {

/// Sets the application's style sheet without holding up the window: what is visible takes it at once, and the other
/// widgets over the next turns of the event loop. Call it on the GUI thread.
void setStyleSheetSmoothly(const QString& sheet);

} // namespace droll
