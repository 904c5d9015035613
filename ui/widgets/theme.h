#pragma once

#include "core/model/scheme.h"

#include <QColor>

namespace droll {

/// The colours of the window. Widgets that paint themselves ask Theme::current() each time, and those that keep colours
/// take them again on QEvent::PaletteChange.
struct Theme {
    bool dark;
    QColor window;  ///< Behind everything.
    QColor surface; ///< Cards, tables, plots.
    QColor raised;  ///< Buttons, tracks, the pad.
    QColor line;
    QColor text;
    QColor muted; ///< Secondary text.
    QColor accent;
    QColor onAccent;
    QColor danger; ///< Errors, and the recording light.
    QColor warning;
    QColor good;

    [[nodiscard]] static const Theme& of(bool dark);
    /// The one that the application's palette shows.
    [[nodiscard]] static const Theme& current();
    /// Sets the application's style, font, palette and style sheet.
    void apply() const;
};

/// From Okabe and Ito's palette, which stays distinct under colour blindness. The same in both themes and everywhere.
[[nodiscard]] QColor styleColour(Style style);
/// The colour of a rating: its quadrant's, or in a scheme of one dimension its side's.
[[nodiscard]] QColor ratingColour(const Point& point);
/// The colour of the n-th model or other series; none of them is a style's.
[[nodiscard]] QColor seriesColour(std::size_t index);
[[nodiscard]] QColor withAlpha(QColor colour, double alpha);
/// `share` 0 gives `from`, 1 gives `to`.
[[nodiscard]] QColor blend(const QColor& from, const QColor& to, double share);
/// Near black or white, whichever reads better on the background.
[[nodiscard]] QColor textOn(const QColor& background);

} // namespace droll
