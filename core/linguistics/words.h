#pragma once

#include <QStringList>

namespace droll {

/// Runs of letters, with the apostrophes inside them, in lower case.
[[nodiscard]] QStringList lowerWordsOf(const QString& text);

/// A sentence ends at a line break, and at punctuation as in a transcript. Those without a letter or digit are dropped.
[[nodiscard]] QStringList sentencesOf(const QString& text);

/// Whether an English word in lower case is an article, pronoun, auxiliary, preposition, conjunction or the like.
[[nodiscard]] bool isFunctionWord(const QString& word);

} // namespace droll
