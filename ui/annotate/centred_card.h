#pragma once

#include <QBoxLayout>

namespace droll {

/// Lays one card of this width out in the middle of an empty widget, and returns the card's layout.
[[nodiscard]] QVBoxLayout* centredCard(QWidget& page, int width);

} // namespace droll
