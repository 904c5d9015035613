#pragma once

#include <QAccessible>

#include <functional>

class QWidget;

namespace droll {

/// Tells screen readers what a widget that paints itself is, and what it shows. `describe` gives plain text. It is
/// called only when they ask, and not for a widget that has an accessible description. A later call replaces this one.
void describeAs(QWidget& widget, QAccessible::Role role, std::function<QString()> describe = {});

/// Has a screen reader, if one runs, read the widget's description again.
void announceDescription(QWidget& widget);

} // namespace droll
