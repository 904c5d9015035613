#pragma once

class QWidget;

namespace droll {

/// A card around the figure.
[[nodiscard]] QWidget* framedFigure(QWidget* figure);

} // namespace droll
