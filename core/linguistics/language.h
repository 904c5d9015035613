#pragma once

#include <QStringList>

namespace droll {

/// An ISO 639 code such as "en", from CLD2. Empty where the text is too short to tell.
[[nodiscard]] QString languageOf(const QString& text);
/// That of most of a sample of the texts.
[[nodiscard]] QString mainLanguageOf(const QStringList& texts);

} // namespace droll
