#pragma once

#include <QString>

#include <cstdint>
#include <vector>

namespace droll {

enum class WordClass : std::uint8_t { Unknown, Noun, Verb, Adjective, Adverb };

/// The words and constituents of one or more sentences. Punctuation is left out.
struct Parse {
    struct Word {
        QString text; ///< In lower case.
        WordClass wordClass = WordClass::Unknown;
    };
    struct Phrase {
        QString label;     ///< As in the Penn Treebank: "S", "NP", "VP", "PP", "SBAR", "ADJP" and so on.
        std::size_t first; ///< Of `words`.
        std::size_t end;
    };

    std::vector<Word> words;
    std::vector<Phrase> phrases; ///< Outer ones before those inside them. None is empty.

    /// Adds a sentence from Link Grammar's brackets, such as "(S (NP cats.n) (VP sleep.v) .)".
    void append(const QString& brackets);
};

} // namespace droll
