#pragma once

#include <functional>

class QMenu;

namespace droll {

/// Applies the theme that the user chose; the first time, the one that is nearer to the desktop's.
void applyChosenTheme();

/// Adds the choices of theme and language. `onLanguageChosen` is for saying when the language takes effect.
void addPreferences(QMenu& menu, const std::function<void()>& onLanguageChosen);

} // namespace droll
